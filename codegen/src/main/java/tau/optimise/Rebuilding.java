package tau.optimise;

import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.typed.Variable;

/**
 * Uses a matched value where the code would build its like again from its own fields, as {@code fun
 * merge(x :: xs, ys) = ... x :: xs ...} does.
 */
final class Rebuilding extends Rewrite {
  Rebuilding(Census census) {
    super("reuse", census);
  }

  @Override
  public Expr visit(Expr.Construct node) {
    Variable whole = node.fields().isEmpty() ? null : owner(node, 0);
    for (int i = 1; i < node.fields().size(); i++) {
      whole = whole == owner(node, i) ? whole : null;
    }
    if (whole == null) {
      return super.visit(node);
    }
    changed(node.span(), quote(node) + " is the value that was matched");
    return new Expr.Get(node.span(), whole);
  }

  /** The variable from whose field at the same place this field was read, or null. */
  private @Nullable Variable owner(Expr.Construct node, int index) {
    return census.definition(node.fields().get(index)) instanceof Expr.Field field
            && field.constructor() == node.constructor()
            && field.index() == index
            && field.value() instanceof Expr.Get whole
            && whole.isAtom()
            && whole.type().equals(node.type())
        ? whole.variable()
        : null;
  }
}
