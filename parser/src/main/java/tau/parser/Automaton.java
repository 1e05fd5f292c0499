package tau.parser;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.Span;

/**
 * The LR parsing loop, over CUP's tables. By itself it only recognises; {@link TreeParser} adds the
 * actions, and {@link ParseTrace} lists the moves.
 */
class Automaton {
  /** CUP's tables. An action is positive to shift, negative to reduce, and 0 for an error. */
  private static final class Tables extends Grammar {
    final Map<TokenKind, Integer> terminals = new EnumMap<>(TokenKind.class);

    @SuppressWarnings("deprecation") // The symbols need no factory but CUP's plain one.
    Tables() {
      action_tab = action_table();
      reduce_tab = reduce_table();
      List<String> names = Arrays.asList(Terminals.terminalNames);
      for (TokenKind kind : TokenKind.values()) {
        terminals.put(kind, names.indexOf(kind == TokenKind.MISTAKE ? "error" : kind.name()));
      }
    }

    int action(int state, int terminal) {
      return get_action(state, terminal);
    }

    int goTo(int state, int rule) {
      return get_reduce(state, production_table()[rule][0]);
    }
  }

  private static final Tables TABLES = new Tables();
  private static final Automaton RECOGNISER = new Automaton();

  /** The stack before a file's first token. */
  static final StackNode FILE = new StackNode(TABLES.start_state(), null, -1, null);

  /** The stack before the first token of an entry of the REPL. */
  static final StackNode PROMPT =
      new StackNode(TABLES.action(FILE.state, Terminals.PROMPT) - 1, null, -1, FILE);

  /** Reduces until the token can be shifted, and shifts it. Null if it cannot come next. */
  final @Nullable StackNode read(StackNode stack, Token token, int index) {
    int terminal = Objects.requireNonNull(TABLES.terminals.get(token.kind()));
    StackNode top = stack;
    int action = TABLES.action(top.state, terminal);
    while (action < 0) {
      top = reduce(top, -action - 1);
      action = TABLES.action(top.state, terminal);
    }
    if (action == 0) {
      return null;
    }
    top = new StackNode(action - 1, token.kind(), index, top);
    top.left = token.span().start();
    top.right = token.span().end();
    top.value = token;
    return top;
  }

  /** Replaces the right side of a rule with its left. An empty one lies where the stack ends. */
  StackNode reduce(StackNode stack, int rule) {
    int length = length(rule);
    StackNode rest = stack.pop(length);
    StackNode phrase = new StackNode(TABLES.goTo(rest.state, rule), null, rule, rest);
    phrase.left = length == 0 ? stack.right : stack.pop(length - 1).left;
    phrase.right = stack.right;
    return phrase;
  }

  static int length(int rule) {
    return TABLES.production_table()[rule][1];
  }

  /** As {@link #read}, with no actions. */
  static @Nullable StackNode recognise(StackNode stack, Token token, int index) {
    return RECOGNISER.read(stack, token, index);
  }

  /** The stack if a token of some kind came next, or null if none can. */
  static @Nullable StackNode attempt(StackNode stack, TokenKind kind) {
    return recognise(stack, new Token(kind, Span.NONE, null), -1);
  }
}
