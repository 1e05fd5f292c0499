package tau.parser;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tau.lexer.Token;
import tau.lexer.TokenKind;

/**
 * The tokens of a file, with their lines and indentation. Layout means nothing to the grammar, but
 * after an error it is the best evidence of what was meant.
 */
final class TokenLines {
  static final Set<TokenKind> DECLARATION_STARTS =
      EnumSet.of(
          TokenKind.FUN,
          TokenKind.VAL,
          TokenKind.VAR,
          TokenKind.TYPE,
          TokenKind.IMPORT,
          TokenKind.EXTERN,
          TokenKind.INFIX,
          TokenKind.INFIXL,
          TokenKind.INFIXR,
          TokenKind.PREFIX);

  private static final Set<TokenKind> BEFORE_PARAMETER =
      EnumSet.of(TokenKind.LPAREN, TokenKind.COMMA);
  private static final Set<TokenKind> AFTER_PARAMETER =
      EnumSet.of(TokenKind.COMMA, TokenKind.COLON, TokenKind.RPAREN, TokenKind.EQUALS);

  private final List<Token> tokens;

  TokenLines(List<Token> tokens) {
    this.tokens = tokens;
  }

  int size() {
    return tokens.size();
  }

  /** A place before the first token or after the last holds EOF. */
  Token token(int at) {
    return tokens.get(at < 0 || at >= tokens.size() ? tokens.size() - 1 : at);
  }

  TokenKind kind(int at) {
    return token(at).kind();
  }

  int line(int at) {
    return token(at).span().line();
  }

  boolean startsLine(int at) {
    return at == 0 || line(at - 1) < line(at);
  }

  /** The first token on the line of another. */
  int lineStart(int at) {
    int first = at;
    while (!startsLine(first)) {
      first--;
    }
    return first;
  }

  int indentation(int at) {
    return token(lineStart(at)).span().column();
  }

  /** Whether a token stands as far left as the file's declarations do. */
  boolean isAtMargin(int at) {
    return startsLine(at) && indentation(at) <= indentation(0);
  }

  /** Whether a token follows the one before it with no space between. */
  boolean touchesPrevious(int at) {
    return token(at - 1).span().end() == token(at).span().start();
  }

  /** The token that closes a construct which is open at another, or else the end of the file. */
  int closerFrom(int at, Construct construct) {
    int closer = at;
    for (int depth = 1; depth > 0 && kind(closer) != TokenKind.EOF; ) {
      closer++;
      depth += kind(closer) == construct.opener ? 1 : kind(closer) == construct.closer ? -1 : 0;
    }
    return closer;
  }

  /** How many constructs of one kind, opened before a token, are closed from that token on. */
  int closersFrom(int at, Construct construct) {
    int depth = 0;
    int lowest = 0;
    for (Token token : tokens.subList(at, tokens.size())) {
      depth += token.kind() == construct.opener ? 1 : token.kind() == construct.closer ? -1 : 0;
      lowest = Math.min(lowest, depth);
    }
    return -lowest;
  }

  /**
   * Whether the file itself gives a meaning to a name, as a function, a variable or a parameter.
   */
  boolean declares(String name) {
    for (int at = 1; at < tokens.size(); at++) {
      boolean binds = DECLARATION_STARTS.contains(kind(at - 1)) || kind(at - 1) == TokenKind.LET;
      boolean listed =
          BEFORE_PARAMETER.contains(kind(at - 1)) && AFTER_PARAMETER.contains(kind(at + 1));
      if (((binds && kind(at + 1) != TokenKind.NAME) || listed) && token(at).text().equals(name)) {
        return true;
      }
    }
    return false;
  }
}
