package tau.parser;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Span;
import tau.syntax.Exp;

/** What the parser learns about a text that its tree does not hold. */
final class Findings {
  final List<Diagnostic> errors = new ArrayList<>();

  /** For each expression in parentheses, the span that includes them. */
  final Map<Exp, Span> parentheses = new IdentityHashMap<>();

  /** Whether any is declared or used. If not, the operator-precedence pass has no work. */
  boolean hasDeclaredOperators;

  void rejectIfAny() {
    if (!errors.isEmpty()) {
      throw rejection(errors);
    }
  }

  /** Puts errors in the order of the text, and keeps one of any that a line repeats. */
  static Rejection rejection(List<Diagnostic> errors) {
    Set<String> seen = new HashSet<>();
    return new Rejection(
        errors.stream()
            .sorted(
                Comparator.comparing((Diagnostic error) -> error.span().source().name())
                    .thenComparing(error -> error.span().start()))
            .filter(
                error ->
                    seen.add(error.span().source().name() + error.span().line() + error.message()))
            .toList());
  }
}
