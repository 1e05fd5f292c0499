package tau.grammar.cup;

import org.jspecify.annotations.Nullable;
import tau.source.Span;

/** A symbol with its label, or an action with its brackets. */
record RulePart(Span span, @Nullable Span label) {
  boolean isAction() {
    return span.source().text().startsWith("{:", span.start());
  }
}
