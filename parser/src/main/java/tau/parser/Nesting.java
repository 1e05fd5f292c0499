package tau.parser;

import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.syntax.Exp;
import tau.syntax.Pattern;
import tau.syntax.TypeExp;

/** The limit on the depth of a tree, which keeps the recursive passes within their stack. */
final class Nesting {
  static final int LIMIT = 10_000;

  private Nesting() {}

  /** Whether a node adds a level. */
  static boolean counts(@Nullable Object node) {
    return node instanceof Exp || node instanceof Pattern || node instanceof TypeExp;
  }

  static Diagnostic tooDeep(Span place) {
    return Diagnostic.error(place, "this is nested more than 10,000 levels deep")
        .note("Each operator of a chain and each `else if` counts as a level.")
        .hint("give some of its parts names of their own, with `val` or `fun`");
  }
}
