package tau.grammar.rules;

import java.util.List;
import tau.source.Span;

/** A terminal or a nonterminal. Each is made once, so symbols are compared by identity. */
public final class GrammarSymbol {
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

  private final int index;
  private final String name;
  private final Role role;
  private final Span declaration;

  public GrammarSymbol(int index, String name, Role role, Span declaration) {
    this.index = index;
    this.name = name;
    this.role = role;
    this.declaration = declaration;
  }

  /** Its place in {@link ContextFreeGrammar#symbols}, and its bit in a set of symbols. */
  public int index() {
    return index;
  }

  public String name() {
    return name;
  }

  public boolean isTerminal() {
    return role == Role.TERMINAL;
  }

  public boolean isMarker() {
    return role == Role.MARKER;
  }

  /** {@link Span#NONE} for a built-in symbol. */
  public Span declaration() {
    return declaration;
  }

  @Override
  public String toString() {
    return isMarker() ? "{: :}" : name;
  }
}
