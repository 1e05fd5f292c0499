package tau.grammar.rules;

import java.util.ArrayList;
import java.util.List;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Source;
import tau.source.Span;

/** A reader's place among the words of a file. After the last word there is an empty one. */
public abstract class WordCursor {
  protected final Source source;
  protected final String text;
  public final List<Diagnostic> found = new ArrayList<>();
  protected final List<Span> tokens = new ArrayList<>();
  private final Span end;
  private int next;

  protected WordCursor(Source source) {
    this.source = source;
    text = source.text();
    end = source.span(0, text.stripTrailing().length()).after();
  }

  public Span peek(int ahead) {
    int index = Math.max(0, next + ahead);
    return index < tokens.size() ? tokens.get(index) : end;
  }

  /** The first character of a word; a blank past the end. */
  public char initial(int ahead) {
    Span token = peek(ahead);
    return token.end() > token.start() ? text.charAt(token.start()) : ' ';
  }

  public Span take() {
    return atEnd() ? end : tokens.get(next++);
  }

  public boolean atEnd() {
    return next == tokens.size();
  }

  public boolean at(int ahead, String word) {
    Span token = peek(ahead);
    return token.end() - token.start() == word.length() && text.startsWith(word, token.start());
  }

  public boolean accept(String word) {
    boolean there = at(0, word);
    next += there ? 1 : 0;
    return there;
  }

  public void expect(String word) {
    takeIf(at(0, word), "`" + word + "`");
  }

  /** Takes the next word if it fits, and else rejects it, saying what was wanted. */
  public Span takeIf(boolean fits, String wanted) {
    if (!fits) {
      throw unexpected(wanted).rejection();
    }
    return take();
  }

  public Diagnostic unexpected(String wanted) {
    String actual = atEnd() ? "the end of the file" : "`" + peek(0).excerpt(24) + "`";
    return Diagnostic.error(peek(0), "expected " + wanted + ", but found " + actual);
  }

  /** The error for a mark that should follow the last word taken. */
  public Diagnostic missing(String mark) {
    Span place = peek(-1).after();
    return Diagnostic.error(place, "a `" + mark + "` is missing here")
        .fix(Fix.replace("Add `" + mark + "`", place, mark));
  }
}
