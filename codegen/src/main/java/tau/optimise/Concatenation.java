package tau.optimise;

import java.util.ArrayList;
import java.util.List;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.source.Span;
import tau.typed.Primitive;
import tau.typed.Variable;
import tau.types.Type;

/**
 * Joins the parts of {@code a ++ b ++ c} in one buffer. Every part is worked out first: HotSpot
 * turns an unbroken run of appends into one copy of just the right size.
 */
final class Concatenation extends Rewrite {
  private static final int MIN_PARTS = 3;

  /** HotSpot takes long to compile longer runs, and each part takes a variable. */
  private static final int MAX_PARTS = 12;

  Concatenation(Census census) {
    super("concatenation", census);
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    return census.size() > Growth.MAX_SIZE ? function : super.rewrite(function);
  }

  /** Parts that are on their way into a buffer go straight there. */
  @Override
  public Expr visit(Expr.Operation node) {
    Variable given =
        node.primitive() == Primitive.ADD_TEXT && node.operands().get(0) instanceof Expr.Get buffer
            ? buffer.variable()
            : null;
    List<Expr> parts = new ArrayList<>();
    collect(given == null ? node : node.operands().get(1), parts);
    if (parts.size() < (given == null ? MIN_PARTS : 2) || parts.size() > MAX_PARTS) {
      return super.visit(node);
    }
    changed(node.span(), quote(node) + " copies each part once");
    Variable out = given == null ? Variable.temporary("out", Type.BUFFER) : given;
    Expr code = given == null ? Exprs.contents(out) : Expr.unit();
    List<Variable> names = new ArrayList<>();
    List<Expr> values = new ArrayList<>();
    for (int i = parts.size() - 1; i >= 0; i--) {
      Expr part = parts.get(i);
      Expr.Operation shown =
          part instanceof Expr.Operation show && show.primitive() == Primitive.SHOW ? show : null;
      values.add(0, shown == null ? part : shown.operands().get(0));
      names.add(0, Variable.temporary("part", values.get(0).type()));
      Expr text = Expr.get(names.get(0));
      text =
          shown == null
              ? text
              : new Expr.Operation(Span.NONE, Type.STRING, Primitive.SHOW, List.of(text));
      code = Exprs.then(Exprs.addText(out, text), code);
    }
    return Expr.let(
        names, operands(values), given == null ? Expr.let(out, Exprs.newBuffer(), code) : code);
  }

  private static void collect(Expr expr, List<Expr> parts) {
    if (expr instanceof Expr.Operation node && node.primitive() == Primitive.APPEND) {
      collect(node.operands().get(0), parts);
      collect(node.operands().get(1), parts);
    } else {
      parts.add(expr);
    }
  }
}
