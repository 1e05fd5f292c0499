package tau.parser;

import static tau.lexer.TokenKind.ARROW;
import static tau.lexer.TokenKind.COLON;
import static tau.lexer.TokenKind.DO;
import static tau.lexer.TokenKind.END;
import static tau.lexer.TokenKind.EQUALS;
import static tau.lexer.TokenKind.FUN;
import static tau.lexer.TokenKind.IN;
import static tau.lexer.TokenKind.INT;
import static tau.lexer.TokenKind.LPAREN;
import static tau.lexer.TokenKind.NAME;
import static tau.lexer.TokenKind.OPERATOR;
import static tau.lexer.TokenKind.RBRACE;
import static tau.lexer.TokenKind.RBRACKET;
import static tau.lexer.TokenKind.RPAREN;
import static tau.lexer.TokenKind.STRING;
import static tau.lexer.TokenKind.THEN;
import static tau.lexer.TokenKind.WITH;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.Span;
import tau.util.Lists;

/**
 * The tokens that finish the constructs open on a stack, so that parsing can go on after them. An
 * expression, a pattern or a type that is needed is supplied as a name with no text.
 *
 * @param stack the stack after those tokens and the one that they lead up to
 */
record Completion(List<TokenKind> kinds, StackNode stack) {
  /** Those that end a phrase come before those that start one, so that the search ends. */
  private static final List<TokenKind> FILLERS =
      List.of(
          RPAREN, RBRACKET, RBRACE, END, THEN, DO, IN, WITH, EQUALS, ARROW, NAME, INT, STRING,
          OPERATOR, COLON, LPAREN, FUN);

  /** Closes the innermost {@code brackets}, then adds tokens until {@code next} can follow. */
  static Completion of(StackNode start, int brackets, TokenKind next) {
    List<TokenKind> kinds = new ArrayList<>();
    StackNode stack = start;
    int open = brackets;
    while (open > 0 || Automaton.attempt(stack, next) == null) {
      TokenKind kind = filler(stack, open > 0);
      kinds.add(kind);
      stack = Objects.requireNonNull(Automaton.attempt(stack, kind));
      open += kind == LPAREN ? 1 : isCloser(kind) ? -1 : 0;
    }
    return new Completion(kinds, Objects.requireNonNull(Automaton.attempt(stack, next)));
  }

  private static TokenKind filler(StackNode stack, boolean mayClose) {
    return Objects.requireNonNull(
        Lists.find(
            FILLERS,
            kind -> (mayClose || !isCloser(kind)) && Automaton.attempt(stack, kind) != null));
  }

  private static boolean isCloser(TokenKind kind) {
    return Construct.enclosedBy(kind).isPresent();
  }

  /** The first token covers the text that was skipped, and the others lie at its end. */
  List<Token> tokens(Span skipped) {
    List<Token> tokens = new ArrayList<>();
    for (TokenKind kind : kinds) {
      Object value = kind == INT ? (Object) 1 : "";
      tokens.add(new Token(kind, tokens.isEmpty() ? skipped : skipped.after(), value));
    }
    return tokens;
  }
}
