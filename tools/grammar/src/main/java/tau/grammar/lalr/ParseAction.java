package tau.grammar.lalr;

import tau.grammar.rules.Production;

/** An entry of the action table. An error has none. */
public sealed interface ParseAction {
  record Shift(int state) implements ParseAction {}

  record Reduce(Production rule) implements ParseAction {}
}
