package tau.parser;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.syntax.Exp;

/** What the parser learns about a text that its tree does not hold. */
final class Findings {
  final List<Diagnostic> errors = new ArrayList<>();

  /** For each expression in parentheses, the span that includes them. */
  final Map<Exp, Span> parentheses = new IdentityHashMap<>();

  /** Whether any is declared or used. If not, the operator-precedence pass has no work. */
  boolean hasDeclaredOperators;
}
