package tau.workbench.read;

import java.util.List;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Span;
import tau.util.Lists;

/**
 * The tokens of one line, taken from left to right. A fault after which the line still makes sense
 * is reported; any other is thrown as a {@link Rejection}.
 */
final class TokenLine {
  private final List<JasminToken> tokens;
  private final List<Diagnostic> faults;
  private int next;
  private String usage = "";

  TokenLine(List<JasminToken> tokens, List<Diagnostic> faults) {
    this.tokens = tokens;
    this.faults = faults;
  }

  Span span() {
    return tokens.get(0).span().to(Lists.last(tokens).span());
  }

  void report(Diagnostic fault) {
    faults.add(fault);
  }

  /** Sets the example that a message about a missing or extra word shows. */
  void usage(String example) {
    usage = example;
  }

  int remaining() {
    return tokens.size() - next;
  }

  JasminToken peek(int ahead) {
    return tokens.get(next + ahead);
  }

  boolean isAt(int ahead, String word) {
    return ahead < remaining() && peek(ahead).is(word);
  }

  boolean skip(String word) {
    boolean found = isAt(0, word);
    next += found ? 1 : 0;
    return found;
  }

  /** The next token, whatever it is; {@code what} says what is missing if there is none. */
  JasminToken take(String what) {
    if (remaining() == 0) {
      JasminToken last = Lists.last(tokens);
      throw reject(last, "expected " + what + " after " + last.shown());
    }
    return tokens.get(next++);
  }

  JasminToken word(String what) {
    return asWord(take(what), what);
  }

  JasminToken plainWord(String what) {
    return asWord(plain(what), what);
  }

  private JasminToken asWord(JasminToken token, String what) {
    if (!token.isWord()) {
      throw unexpected(token, what);
    }
    return token;
  }

  String string(String what) {
    JasminToken token = take(what);
    if (token.kind() != JasminToken.Kind.STRING) {
      throw unexpected(token, what + " between double quotes");
    }
    return InstructionReader.text(this, token);
  }

  /** This line and some more, as if they were one. */
  TokenLine followedBy(List<TokenLine> lines) {
    return new TokenLine(Lists.concat(tokens, Lists.flatMap(lines, line -> line.tokens)), faults);
  }

  /** The next token, less any comma or comment that is stuck to it. Not for descriptors. */
  JasminToken plain(String what) {
    JasminToken token = take(what);
    int semicolon = token.text().indexOf(';');
    int end = semicolon >= 0 ? semicolon : token.text().indexOf(',');
    if (token.kind() != JasminToken.Kind.WORD || end <= 0 || token.text().startsWith("[")) {
      return token;
    }
    Span span = token.span();
    Span mark = TextEdits.part(span, end, end + 1);
    if (semicolon >= 0) {
      report(
          Diagnostic.error(mark, "this `;` is read as part of the word before it")
              .hint("a line needs no `;` at its end, and a comment needs a space before its `;`"));
      next = tokens.size();
    } else {
      Diagnostic fault = Diagnostic.error(mark, "operands are separated by spaces, not commas");
      if (end + 1 < token.text().length()) {
        throw withUsage(fault).rejection();
      }
      report(withUsage(fault));
    }
    return new JasminToken(
        token.kind(), token.text().substring(0, end), TextEdits.part(span, 0, end));
  }

  void expect(String word) {
    JasminToken token = take("`" + word + "`");
    if (!token.is(word)) {
      throw unexpected(token, "`" + word + "`");
    }
  }

  /** Reports what is left on the line. */
  void end() {
    if (remaining() > 0) {
      Span rest = peek(0).span().to(span());
      String message = "expected the end of the line, but found `" + rest.excerpt(40) + "`";
      report(withUsage(Diagnostic.error(rest, message)));
    }
  }

  void skipRest() {
    next = tokens.size();
  }

  Rejection unexpected(JasminToken token, String what) {
    return reject(token, "expected " + what + ", but found " + token.shown());
  }

  Rejection reject(JasminToken token, String message) {
    return withUsage(token.error(message)).rejection();
  }

  Diagnostic withUsage(Diagnostic fault) {
    return usage.isEmpty() ? fault : fault.hint("write it like `" + usage + "`");
  }
}
