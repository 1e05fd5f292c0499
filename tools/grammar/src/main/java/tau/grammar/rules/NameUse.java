package tau.grammar.rules;

import tau.source.Span;

/** A place where a file declares or uses a name: a symbol, a macro or a lexical state. */
public record NameUse(String name, Span span, Mention mention) {
  public enum Mention {
    DECLARATION,
    /** The left side of a rule. */
    DEFINITION,
    USE
  }

  public boolean isDeclaration() {
    return mention == Mention.DECLARATION;
  }
}
