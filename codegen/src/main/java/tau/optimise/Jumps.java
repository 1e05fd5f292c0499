package tau.optimise;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.core.Expr;
import tau.core.Label;
import tau.typed.Variable;

/**
 * Turns jumps back into plain code. A label that is reached from one place, or that only hands on a
 * value, has its code put in place of a jump that is the last thing before the label.
 */
final class Jumps extends Rewrite {
  /** The joins whose value is that of the node being rewritten. */
  private Map<Label, Expr.Join> ending = new HashMap<>();

  private final Set<Label> stillUsed = new HashSet<>();

  Jumps(Census census) {
    super("jumps", census);
  }

  @Override
  public Expr rewrite(Expr expr) {
    Map<Label, Expr.Join> outer = ending;
    ending = outer.isEmpty() ? outer : new HashMap<>();
    Expr rewritten = expr.accept(this);
    ending = outer;
    return rewritten;
  }

  @Override
  protected Expr tail(Expr expr) {
    return expr.accept(this);
  }

  @Override
  public Expr visit(Expr.Join node) {
    ending.put(node.label(), node);
    Expr body = tail(node.body());
    ending.remove(node.label());
    if (stillUsed.contains(node.label())) {
      return new Expr.Join(node.span(), node.type(), node.label(), body, tail(node.handler()));
    }
    changed();
    return body;
  }

  @Override
  public Expr visit(Expr.Jump node) {
    Expr.Join join = ending.get(node.label());
    List<Variable> params = node.label().params();
    if (join != null && params.size() == 1 && join.handler().reads(params.get(0))) {
      changed();
      return tail(node.arguments().get(0));
    }
    if (join != null && census.jumpsTo(node.label()).size() == 1) {
      return Expr.let(params, operands(node.arguments()), tail(join.handler()));
    }
    stillUsed.add(node.label());
    return super.visit(node);
  }

  /** <code>{ if c then jump; rest }</code> becomes {@code if c then jump else rest}. */
  @Override
  public Expr visit(Expr.Sequence node) {
    if (node.first() instanceof Expr.If exit
        && exit.otherwise() instanceof Expr.Const
        && Tails.of(exit.then()).isEmpty()) {
      changed();
      Expr leave = Tails.retype(exit.then(), node.type());
      return tail(new Expr.If(exit.span(), node.type(), exit.condition(), leave, node.rest()));
    }
    return super.visit(node);
  }
}
