package tau.workbench.read;

import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Span;

/** A word, a string, a colon or an equals sign; the text is without quotes and escapes. */
record JasminToken(Kind kind, String text, Span span) {
  enum Kind {
    WORD,
    /** Classic Jasmin's {@code 'name'}, which may be a keyword. */
    QUOTED_WORD,
    STRING,
    SYMBOL
  }

  boolean is(String word) {
    return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equals(word);
  }

  boolean isWord() {
    return kind == Kind.WORD || kind == Kind.QUOTED_WORD;
  }

  /** Whether Jasmin would try to read this as a number. */
  boolean isNumeric() {
    return kind == Kind.WORD && "0123456789+-.".indexOf(text.charAt(0)) >= 0;
  }

  /** As it was written, for a message. */
  String shown() {
    return "`" + span.excerpt(60) + "`";
  }

  Diagnostic error(String message) {
    return Diagnostic.error(span, message);
  }

  Diagnostic error(String message, String hint) {
    return error(message).hint(hint);
  }

  Rejection reject(String message) {
    return error(message).rejection();
  }

  Rejection reject(String message, String hint) {
    return error(message, hint).rejection();
  }
}
