package tau.parser;

import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.syntax.Exp;
import tau.syntax.Pattern;
import tau.syntax.TypeExp;

/** The limits on the size of a tree, which keep the recursive passes within their stack. */
final class TreeLimits {
  static final int DEPTH = 10_000;
  static final int LENGTH = 50_000;

  private TreeLimits() {}

  static boolean addsLevel(@Nullable Object node) {
    return node instanceof Exp || node instanceof Pattern || node instanceof TypeExp;
  }

  static Diagnostic tooDeep(Span place) {
    return Diagnostic.error(place, "this is nested more than 10,000 levels deep")
        .note("Each operator of a chain and each `else if` counts as a level.")
        .hint("give some of its parts names of their own, with `val` or `fun`");
  }

  static Diagnostic tooLong(Span item) {
    return Diagnostic.error(
            item, "this comes after 50,000 others, which is as many as there may be")
        .note(
            "The limit holds for the items of a list or a block, cases, and a file's declarations.")
        .hint("share them out among several functions or files, or read data with `readFile`");
  }
}
