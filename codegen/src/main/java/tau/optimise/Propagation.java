package tau.optimise;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.Expr;
import tau.typed.Variable;
import tau.util.Lists;

/** Replaces a name by the constant or the other name that it stands for, and folds constants. */
final class Propagation extends Rewrite {
  private final Map<Variable, Expr> values = new HashMap<>();

  Propagation(Census census) {
    super("constants", census);
  }

  /** A Num is built each time that its literal runs, so it keeps its name. */
  static boolean isFree(Expr value) {
    return value instanceof Expr.Const constant
        ? Folding.isSmall(constant.value())
        : value.isAtom() || (value instanceof Expr.Closure known && known.captured().isEmpty());
  }

  @Override
  public Expr visit(Expr.Let node) {
    Expr value = rewrite(node.value());
    if (node.variable().isMutable() || !isFree(value)) {
      return node.with(value, rewrite(node.body()));
    }
    changed();
    values.put(node.variable(), value);
    return rewrite(node.body());
  }

  @Override
  public Expr visit(Expr.Get node) {
    Variable variable = node.variable();
    Expr value = variable.isGlobal() ? facts.constants.get(variable) : values.get(variable);
    if (value instanceof Expr.Const constant) {
      changed(node.span(), variable.name() + " is " + Folding.spell(constant));
      return new Expr.Const(node.span(), node.type(), constant.value());
    }
    if (value instanceof Expr.Get other) {
      return new Expr.Get(node.span(), other.variable());
    }
    return value == null ? node : value;
  }

  @Override
  public Expr visit(Expr.Assign node) {
    Expr value = rewrite(node.value());
    if (!node.variable().isMutable() && value instanceof Expr.Const known && isFree(known)) {
      facts.constants.put(node.variable(), known);
    }
    return new Expr.Assign(node.span(), node.variable(), value);
  }

  @Override
  public Expr visit(Expr.Apply node) {
    Expr.Apply call = (Expr.Apply) super.visit(node);
    if (!(call.function() instanceof Expr.Closure known)) {
      return call;
    }
    changed(node.span(), quote(node) + " always calls " + known.function().writtenName());
    List<Expr> arguments = Lists.concat(known.captured(), call.arguments());
    return new Expr.Call(call.span(), call.type(), known.function(), arguments);
  }

  @Override
  public Expr visit(Expr.Operation node) {
    Expr.Operation operation = (Expr.Operation) super.visit(node);
    Expr folded = Folding.fold(operation);
    if (folded == null) {
      return operation;
    }
    String verdict =
        folded instanceof Expr.Const known
            ? "is " + Folding.spell(known)
            : "needs one operation fewer";
    changed(node.span(), quote(node) + " " + verdict);
    return folded;
  }

  @Override
  public Expr visit(Expr.If node) {
    Expr condition = rewrite(node.condition());
    if (condition instanceof Expr.Const known) {
      changed(node.span(), "the condition is always " + known.value());
      return rewrite(known.value().equals(true) ? node.then() : node.otherwise());
    }
    return node.with(condition, rewrite(node.then()), rewrite(node.otherwise()));
  }

  @Override
  public Expr visit(Expr.Switch node) {
    Expr.Switch choice = (Expr.Switch) super.visit(node);
    if (!(choice.subject() instanceof Expr.Const known)) {
      return choice;
    }
    changed(node.span(), "the match is always on " + Folding.spell(known));
    return Exprs.branch(choice, (int) Folding.whole(known.value()));
  }
}
