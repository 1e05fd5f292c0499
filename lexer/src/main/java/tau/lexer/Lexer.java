package tau.lexer;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** Cuts a source into tokens, by running the scanner that JFlex makes of Tau.flex. */
public final class Lexer {
  /** The tokens of a source, the last being EOF, and the mistakes among them. */
  public record Result(List<Token> tokens, List<Diagnostic> errors) {}

  /** A file with more mistakes than this is not Tau at all, and is read no further. */
  private static final int MAX_ERRORS = 100;

  /** Some 200,000 lines. The passes take about a kilobyte of memory for each token. */
  private static final int MAX_TOKENS = 2_000_000;

  private static final Map<String, TokenKind> BY_SPELLING = bySpelling();

  private final Source source;
  private final Map<Integer, TokenKind> numberKinds;
  private final List<Token> tokens = new ArrayList<>();
  private final List<Diagnostic> errors = new ArrayList<>();
  private boolean inBrokenString;

  private Lexer(Source source, Map<Integer, TokenKind> numberKinds) {
    this.source = source;
    this.numberKinds = numberKinds;
  }

  /**
   * Throws a {@link Rejection} only if the source is not text, is too long or is mostly mistakes.
   */
  public static Result scan(Source source) {
    return scan(source, Map.of());
  }

  /** Reads some numbers as another kind than they are written as. The keys are where they end. */
  public static Result scan(Source source, Map<Integer, TokenKind> numberKinds) {
    try {
      return new Lexer(source, numberKinds).scanAll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Result scanAll() throws IOException {
    if (source.text().indexOf('\0') >= 0) {
      throw LexicalErrors.notText(source).rejection();
    }
    Scanner scanner = new Scanner(new StringReader(source.text()), this);
    Token token;
    do {
      token = scanner.next();
      tokens.add(token);
      if (tokens.size() > MAX_TOKENS) {
        throw Diagnostic.error(token.span(), "this file has more than 2,000,000 tokens")
            .hint("move some of it to another file, and `import` that")
            .rejection();
      }
    } while (token.kind() != TokenKind.EOF);
    return new Result(tokens, errors);
  }

  Span span(int start, int end) {
    return source.span(start, end);
  }

  /** An accented letter is the same letter whether it was saved as one character or as two. */
  Token name(Span span) {
    String text = span.text();
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7F) {
        return new Token(TokenKind.NAME, span, Normalizer.normalize(text, Normalizer.Form.NFC));
      }
    }
    return new Token(TokenKind.NAME, span, text);
  }

  Token number(TokenKind written, Span span) {
    TokenKind kind = numberKinds.getOrDefault(span.end(), written);
    return literal(kind, span, () -> Numbers.value(kind, span));
  }

  Token quoted(TokenKind kind, Span span) {
    return literal(
        kind, span, () -> kind == TokenKind.CHAR ? Quotes.character(span) : Quotes.string(span));
  }

  private Token literal(TokenKind kind, Span span, Supplier<Object> value) {
    try {
      return new Token(kind, span, value.get());
    } catch (Rejection rejection) {
      return mistake(rejection.diagnostics().get(0));
    }
  }

  /** The operator at the start of a run of symbols: {@code *} of {@code *-}. */
  Token operator(Span run) {
    String text = source.text();
    int end = run.end();
    if (text.startsWith("//", end - 1) || text.startsWith("/*", end - 1)) {
      end--;
    }
    while (end > run.start() + 1 && (text.charAt(end - 1) == '-' || text.charAt(end - 1) == '!')) {
      end--;
    }
    Span span = span(run.start(), end);
    return new Token(BY_SPELLING.getOrDefault(span.text(), TokenKind.OPERATOR), span, null);
  }

  /** Stands just after the last token, which is where something may be missing. */
  Token endOfFile() {
    int end = tokens.isEmpty() ? 0 : Lists.last(tokens).span().end();
    return new Token(TokenKind.EOF, span(end, end), null);
  }

  /** A quote straight after a word is the end of an earlier string that ran over its line. */
  Token unclosedString(Span string) {
    boolean endsEarlier =
        inBrokenString && " (,".indexOf(source.text().charAt(string.start() - 1)) < 0;
    inBrokenString = !endsEarlier;
    return endsEarlier
        ? new Token(TokenKind.MISTAKE, string, null)
        : mistake(LexicalErrors.unclosedString(string));
  }

  Token mistake(Diagnostic error) {
    report(error);
    return new Token(TokenKind.MISTAKE, error.span(), null);
  }

  void report(Diagnostic error) {
    errors.add(error);
    if (errors.size() == MAX_ERRORS) {
      throw new Rejection(errors);
    }
  }

  private static Map<String, TokenKind> bySpelling() {
    Map<String, TokenKind> kinds = new HashMap<>();
    for (TokenKind kind : TokenKind.values()) {
      kinds.put(kind.spelling(), kind);
    }
    return kinds;
  }
}
