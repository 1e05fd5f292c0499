package tau.parser;

import org.jspecify.annotations.Nullable;
import tau.lexer.TokenKind;

/**
 * Runs CUP's LALR tables without the actions. Its stacks are immutable, so that one can be tried
 * with many tokens: that is how errors are explained and repaired.
 */
final class Automaton {
  /**
   * The top of a stack.
   *
   * @param kind the terminal that was shifted, or null for a phrase that was reduced
   * @param origin the number of that token, or of the rule that made that phrase
   */
  record Frame(int state, @Nullable TokenKind kind, int origin, @Nullable Frame below, int height) {
    Frame push(int newState, @Nullable TokenKind newKind, int newOrigin) {
      return new Frame(newState, newKind, newOrigin, this, height + 1);
    }
  }

  @SuppressWarnings("deprecation") // The symbols need no factory but CUP's plain one.
  private static final Grammar TABLES = new Grammar();

  /** The stack before a file's first token. */
  static final Frame FILE = new Frame(TABLES.start_state(), null, -1, null, 0);

  /** The stack before the first token of an entry of the REPL. */
  static final Frame PROMPT = FILE.push(action(FILE, Terminals.PROMPT) - 1, null, -1);

  private Automaton() {}

  /** The stack once a token is shifted, or null if that token cannot come next. */
  static @Nullable Frame read(Frame stack, TokenKind kind, int index) {
    Frame top = stack;
    for (int rule = ruleToReduce(top, kind); rule >= 0; rule = ruleToReduce(top, kind)) {
      top = reduce(top, rule);
    }
    int action = action(top, TreeParser.terminal(kind));
    return action > 0 ? top.push(action - 1, kind, index) : null;
  }

  /** The rule to reduce before a token can be shifted, or a negative number if there is none. */
  static int ruleToReduce(Frame stack, TokenKind next) {
    return -action(stack, TreeParser.terminal(next)) - 1;
  }

  static Frame reduce(Frame stack, int rule) {
    Frame rest = stack;
    for (int i = 0; i < length(rule) && rest.below != null; i++) {
      rest = rest.below;
    }
    int phrase = TABLES.production_table()[rule][0];
    return rest.push(lookUp(TABLES.reduce_table()[rest.state], phrase), null, rule);
  }

  static int length(int rule) {
    return TABLES.production_table()[rule][1];
  }

  /** Positive to shift, negative to reduce, and 0 for an error. */
  private static int action(Frame stack, int terminal) {
    return lookUp(TABLES.action_table()[stack.state], terminal);
  }

  /** A row holds pairs of a symbol and its entry, and ends with the entry for all others. */
  private static int lookUp(short[] row, int symbol) {
    int at = 0;
    while (row[at] != symbol && at + 2 < row.length) {
      at += 2;
    }
    return row[at + 1];
  }
}
