package tau.optimise;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.typed.Variable;

/**
 * Let-floating: moves bindings outwards, so that other rewrites see values where they are used:
 * {@code f(let x = a in b)} becomes {@code let x = a in f(b)}. Nothing moves past other work.
 */
final class Flattening extends Rewrite {
  /** A binding, or without a variable a statement. */
  private record Line(@Nullable Variable variable, Expr value) {}

  private final List<Line> lines = new ArrayList<>();

  Flattening(Census census) {
    super("flattening", census);
  }

  /** Bindings come out as far as here. */
  @Override
  public Expr rewrite(Expr expr) {
    int mark = lines.size();
    Expr result = unwrap(expr);
    while (lines.size() > mark) {
      Line line = lines.remove(lines.size() - 1);
      result =
          line.variable() == null
              ? Expr.then(line.value(), result)
              : Expr.let(line.variable(), line.value(), result);
    }
    return result;
  }

  /** Adds the lines of a block to those before it, and gives its last expression. */
  private Expr unwrap(Expr block) {
    Expr rest = block;
    while (true) {
      if (rest instanceof Expr.Let let && !isMatch(let)) {
        lines.add(new Line(let.variable(), hoist(let.value())));
        rest = let.body();
      } else if (rest instanceof Expr.Sequence sequence) {
        lines.add(new Line(null, rewrite(sequence.first())));
        rest = sequence.rest();
      } else {
        return rest.accept(this);
      }
    }
  }

  /** A match stays next to its subject, where MatchedAtOnce looks for it. */
  private static boolean isMatch(Expr.Let let) {
    return let.body() instanceof Expr.Switch match && match.subject().reads(let.variable());
  }

  /** For a part that runs before the rest of its node. */
  private Expr hoist(Expr part) {
    int before = lines.size();
    Expr rest = unwrap(part);
    if (lines.size() > before) {
      changed();
    }
    return rest;
  }

  @Override
  protected List<Expr> operands(List<Expr> operands) {
    List<Expr> flat = new ArrayList<>();
    boolean first = true;
    for (Expr operand : operands) {
      flat.add(first ? hoist(operand) : rewrite(operand));
      first &= flat.get(flat.size() - 1).isAtom();
    }
    return flat;
  }

  @Override
  public Expr visit(Expr.If node) {
    return node.with(hoist(node.condition()), rewrite(node.then()), rewrite(node.otherwise()));
  }

  @Override
  public Expr visit(Expr.Field node) {
    return new Expr.Field(
        node.span(), node.type(), hoist(node.value()), node.constructor(), node.index());
  }
}
