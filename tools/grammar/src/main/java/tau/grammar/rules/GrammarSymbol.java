package tau.grammar.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Span;
import tau.util.Lists;

/**
 * A terminal or a nonterminal. Each is made once, so symbols are compared by identity.
 *
 * @param index its place in {@link ContextFreeGrammar#symbols}, and its bit in a set of symbols
 * @param declaration {@link Span#NONE} for a built-in symbol
 */
public record GrammarSymbol(int index, String name, Role role, Span declaration) {
  public enum Role {
    TERMINAL,
    NONTERMINAL,
    /** The empty nonterminal that CUP makes of an action in the middle of a rule. */
    MARKER
  }

  public static final GrammarSymbol EOF = new GrammarSymbol(0, "EOF", Role.TERMINAL, Span.NONE);
  public static final GrammarSymbol ERROR = new GrammarSymbol(1, "error", Role.TERMINAL, Span.NONE);

  /** The left side of the added rule {@code $START ::= start EOF}. */
  public static final GrammarSymbol START =
      new GrammarSymbol(2, "$START", Role.NONTERMINAL, Span.NONE);

  /** The first symbols of every grammar. */
  public static final List<GrammarSymbol> BUILT_IN = List.of(EOF, ERROR, START);

  /** Makes a symbol, and puts it at the end of a grammar's list. */
  public static GrammarSymbol addTo(List<GrammarSymbol> symbols, String name, Role role, Span at) {
    symbols.add(new GrammarSymbol(symbols.size(), name, role, at));
    return Lists.last(symbols);
  }

  public boolean isTerminal() {
    return role == Role.TERMINAL;
  }

  public boolean isMarker() {
    return role == Role.MARKER;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }

  @Override
  public String toString() {
    return isMarker() ? "{: :}" : name;
  }
}
