package tau.parser;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Span;
import tau.syntax.Exp;

/** What the parser learns about a text that its tree does not hold. */
final class Findings {
  final List<Diagnostic> errors = new ArrayList<>();

  /** For each expression in parentheses, the span that includes them. */
  final IdentityHashMap<Exp, Span> parentheses = new IdentityHashMap<>();

  /** Whether any is declared or used. If not, the operator-precedence pass has no work. */
  boolean hasDeclaredOperators;

  /** Ends a step that found errors. Of those that a line repeats, one is enough. */
  void rejectIfAny() {
    Set<String> seen = new HashSet<>();
    List<Diagnostic> distinct = new ArrayList<>();
    for (Diagnostic error : errors) {
      if (seen.add(error.span().source().name() + ":" + error.span().line() + error.message())) {
        distinct.add(error);
      }
    }
    errors.clear();
    Rejection.throwIfAny(distinct);
  }
}
