package tau.parser;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Stack;
import java_cup.runtime.Symbol;
import org.jspecify.annotations.Nullable;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.Source;
import tau.source.Span;

/** Shifts and reduces by CUP's tables, and tells CUP's actions where each phrase lies. */
final class TreeParser extends Grammar {
  private static final Map<TokenKind, Integer> TERMINALS = terminals();

  /** A symbol on the stack, with the state that it led to and the depth of its tree. */
  private static final class Phrase extends Symbol {
    final int state;
    final int depth;

    Phrase(int state, int start, int end, @Nullable Object value, int depth) {
      super(0, start, end, value);
      this.state = state;
      this.depth = depth;
    }
  }

  private final Source source;
  private final List<Phrase> phrases = new ArrayList<>();

  /** The stack as the actions read it, without the lock that a real Stack takes at each access. */
  @SuppressWarnings({"JdkObsolete", "UnsynchronizedOverridesSynchronized"})
  private final Stack<Symbol> view =
      new Stack<>() {
        @Override
        public Symbol elementAt(int index) {
          return phrases.get(index);
        }

        @Override
        public Symbol peek() {
          return top();
        }
      };

  /** Where on the stack the right-hand side of the rule that is being reduced starts. */
  private int handle;

  @SuppressWarnings("deprecation") // The symbols need no factory but CUP's plain one.
  TreeParser(Source source, Findings findings) {
    this.source = source;
    this.tree = new TreeBuilder(this, findings);
    action_tab = action_table();
    reduce_tab = reduce_table();
    init_actions();
  }

  /** The number of the terminal in Tau.cup for a kind of token. No rule takes a mistake. */
  static int terminal(TokenKind kind) {
    return Objects.requireNonNull(TERMINALS.get(kind));
  }

  private static Map<TokenKind, Integer> terminals() {
    List<String> names = Arrays.asList(Terminals.terminalNames);
    Map<TokenKind, Integer> terminals = new EnumMap<>(TokenKind.class);
    for (TokenKind kind : TokenKind.values()) {
      terminals.put(kind, kind == TokenKind.MISTAKE ? Terminals.error : names.indexOf(kind.name()));
    }
    return terminals;
  }

  /** The tree of a file or of an entry of the REPL, or null at the first syntax error. */
  @Nullable Object run(List<Token> tokens, boolean entry) {
    phrases.add(new Phrase(start_state(), 0, 0, null, 0));
    if (entry) {
      phrases.add(new Phrase(get_action(start_state(), Terminals.PROMPT) - 1, 0, 0, null, 0));
    }
    for (Token token : tokens) {
      if (!read(token)) {
        return null;
      }
    }
    return phrases.get(1).value;
  }

  /** An action is positive to shift, negative to reduce, and 0 for an error. */
  private boolean read(Token token) {
    int terminal = terminal(token.kind());
    int action = get_action(top().state, terminal);
    while (action < 0) {
      reduce(-action - 1);
      action = get_action(top().state, terminal);
    }
    phrases.add(new Phrase(action - 1, token.span().start(), token.span().end(), token, 0));
    return action > 0;
  }

  private void reduce(int rule) {
    short[] leftAndLength = production_table()[rule];
    handle = phrases.size() - leftAndLength[1];
    Object value = act(rule);
    int start = start();
    int end = top().right;
    if (value instanceof List<?> items && items.size() > Bounds.LENGTH) {
      throw Bounds.tooLong(source.span(top().left, end)).rejection();
    }
    int depth = 0;
    boolean isNew = true;
    while (phrases.size() > handle) {
      Phrase part = phrases.remove(phrases.size() - 1);
      depth = Math.max(depth, part.depth);
      isNew &= part.value != value;
    }
    if (isNew && Bounds.addsLevel(value) && ++depth > Bounds.DEPTH) {
      throw Bounds.tooDeep(source.span(start, end)).rejection();
    }
    phrases.add(new Phrase(get_reduce(top().state, leftAndLength[0]), start, end, value, depth));
  }

  private @Nullable Object act(int rule) {
    try {
      return do_action(rule, this, view, phrases.size() - 1).value;
    } catch (Exception declaredByCup) {
      throw new IllegalStateException(declaredByCup);
    }
  }

  private Phrase top() {
    return phrases.get(phrases.size() - 1);
  }

  /** An empty phrase lies at the end of the symbol before it. */
  private int start() {
    return length() == 0 ? top().right : phrases.get(handle).left;
  }

  /** The text that the current rule covers. */
  Span span() {
    return source.span(start(), top().right);
  }

  /** The value of a symbol of the current rule, counted from 0. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  <T> T value(int index) {
    return (T) phrases.get(handle + index).value;
  }

  /** The number of symbols in the current rule. */
  int length() {
    return phrases.size() - handle;
  }
}
