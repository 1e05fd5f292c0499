package tau.repl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.infer.Environment;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.Rejection;
import tau.source.Source;
import tau.types.Kind;
import tau.types.Mismatch;
import tau.types.Type;

/**
 * The calculator's reading of an entry. Every number without a suffix starts as a Num. Where types
 * then clash, the literal that the Num came from takes the other type, and the entry is read again.
 */
final class ExactNumbers {
  private final Source source;

  /** The kind of each number without a suffix, by where it ends. */
  private final Map<Integer, TokenKind> kinds = new HashMap<>();

  private final Map<Integer, String> texts = new HashMap<>();

  ExactNumbers(Source source) {
    this.source = source;
    // A number too large for its type comes as a mistake.
    for (Token token : Lexer.scan(source).tokens()) {
      if (token.text().matches("\\d[\\w.+-]*(?<![LN])")) {
        kinds.put(token.span().end(), TokenKind.NUM);
        texts.put(token.span().end(), token.text());
      }
    }
  }

  Lexer.Result scan() {
    return Lexer.scan(source, kinds);
  }

  Checked check(Checker checker) {
    while (true) {
      List<Mismatch> clashes = new ArrayList<>();
      Environment scope =
          new Environment(checker.environment()) {
            @Override
            protected void noteMismatch(Mismatch mismatch) {
              clashes.add(mismatch);
            }
          };
      try {
        return checker.check(checker.parse(scan()), source, scope);
      } catch (Rejection rejection) {
        if (clashes.stream().noneMatch(this::settle)) {
          throw rejection;
        }
      }
    }
  }

  private boolean settle(Mismatch clash) {
    return reread(clash.found(), clash.expected().kind())
        || reread(clash.expected(), clash.found().kind());
  }

  /** A fraction can only become a Double, and a number in another base only a whole one. */
  private boolean reread(Type num, Kind wanted) {
    int end = num.origin().end();
    boolean literal = num.origin().source().equals(source) && kinds.get(end) == TokenKind.NUM;
    if (!literal || num.kind() != Kind.NUM || !wanted.isNumber()) {
      return false;
    }
    String text = texts.getOrDefault(end, "");
    boolean decimal = !text.matches("0[xob].*");
    boolean fraction = decimal && !text.matches("[\\d_]+");
    if (fraction || (decimal && wanted == Kind.DOUBLE)) {
      kinds.put(end, TokenKind.DOUBLE);
    } else {
      kinds.put(end, wanted == Kind.INT ? TokenKind.INT : TokenKind.LONG);
    }
    return true;
  }
}
