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

  @Override
  public Expr visit(Expr.Operation node) {
    List<Expr> parts = new ArrayList<>();
    collect(node, parts);
    if (parts.size() < MIN_PARTS || parts.size() > MAX_PARTS) {
      return super.visit(node);
    }
    changed(node.span(), quote(node) + " copies each part once");
    List<Variable> names = Exprs.temporaries("part", Expr.typesOf(parts));
    Variable out = Variable.temporary("out", Type.BUFFER);
    Expr code =
        new Expr.Operation(node.span(), Type.STRING, Primitive.CONTENTS, List.of(Expr.get(out)));
    for (int i = parts.size() - 1; i >= 0; i--) {
      Expr add =
          Exprs.operation(Type.UNIT, Primitive.ADD_TEXT, Expr.get(out), Expr.get(names.get(i)));
      code = Exprs.then(add, code);
    }
    Expr buffer = new Expr.Operation(Span.NONE, Type.BUFFER, Primitive.NEW_BUFFER, List.of());
    return Exprs.let(names, operands(parts), Expr.let(out, buffer, code));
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
