package tau.parser;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Stack;
import java_cup.runtime.Symbol;
import java_cup.runtime.lr_parser;
import org.jspecify.annotations.Nullable;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.Span;

/** Runs CUP's parser over a list of tokens, and tells its actions where each phrase lies. */
final class TreeParser extends Grammar {
  private static final Map<TokenKind, Integer> TERMINALS = terminals();

  /** A symbol on the parser's stack, which knows how deep its tree is. */
  private static final class Phrase extends Symbol {
    final int depth;

    Phrase(int sym, int left, int right, @Nullable Object value, int depth) {
      super(sym, left, right, value);
      this.depth = depth;
    }
  }

  private final List<Token> tokens;
  private boolean prompting;
  private int next;
  private boolean error;

  /** The right-hand side of the rule that is being reduced, and its extent in the source. */
  private final Symbol[] handle = new Symbol[16];

  private int length;
  private int start;
  private int end;

  @SuppressWarnings("deprecation") // The symbols need no factory but CUP's plain one.
  TreeParser(List<Token> tokens, boolean entry, Findings findings) {
    this.tokens = tokens;
    this.prompting = entry;
    this.tree = new TreeBuilder(this, findings);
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

  /** The tree, or null at the first syntax error. */
  @Nullable Object run() {
    try {
      Symbol result = parse();
      return error ? null : result.value;
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  /** {@link Recovery} explains an error, so CUP has only to stop. */
  @Override
  public void syntax_error(Symbol token) {
    error = true;
  }

  @Override
  protected boolean error_recovery(boolean debug) {
    return false;
  }

  @Override
  public void unrecovered_syntax_error(Symbol token) {}

  @Override
  public Symbol scan() {
    if (prompting) {
      prompting = false;
      return new Symbol(Terminals.PROMPT, 0, 0);
    }
    Token token = tokens.get(Math.min(next++, tokens.size() - 1));
    return new Symbol(terminal(token.kind()), token.span().start(), token.span().end(), token);
  }

  @Override
  @SuppressWarnings("rawtypes")
  public Symbol do_action(int rule, lr_parser parser, Stack symbols, int top) throws Exception {
    length = production_tab[rule][1];
    int depth = 0;
    for (int i = 0; i < length; i++) {
      handle[i] = (Symbol) symbols.get(top - length + 1 + i);
      depth = handle[i] instanceof Phrase phrase ? Math.max(depth, phrase.depth) : depth;
    }
    // An empty phrase lies at the end of the symbol before it.
    end = (length == 0 ? (Symbol) symbols.get(top) : handle[length - 1]).right;
    start = length == 0 ? end : handle[0].left;
    Symbol result = super.do_action(rule, parser, symbols, top);
    if (isNew(result.value) && Nesting.counts(result.value)) {
      depth++;
      if (depth > Nesting.LIMIT) {
        throw Nesting.tooDeep(span()).rejection();
      }
    }
    return new Phrase(result.sym, start, end, result.value, depth);
  }

  /** Whether the action made a node, and did not just pass one on. */
  private boolean isNew(@Nullable Object node) {
    for (int i = 0; i < length; i++) {
      if (handle[i].value == node) {
        return false;
      }
    }
    return true;
  }

  /** The text that the current rule covers. */
  Span span() {
    return tokens.get(0).span().source().span(start, end);
  }

  /** The value of a symbol of the current rule, counted from 0. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  <T> T value(int index) {
    return (T) handle[index].value;
  }

  /** The number of symbols in the current rule. */
  int length() {
    return length;
  }
}
