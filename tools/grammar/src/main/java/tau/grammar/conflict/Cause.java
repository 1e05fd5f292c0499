package tau.grammar.conflict;

/** The usual reasons for a conflict, in the order in which they are best mended. */
public enum Cause {
  MID_RULE_ACTION(
      "an action in the middle of a rule",
      "such an action is an empty rule, which must be reduced before the parser knows which rule it is in"),
  TWO_SIDED_LIST(
      "a list that recurses on both sides", "its items can be grouped in more than one way"),
  OPERATOR_RULE(
      "an operator is hidden in a nonterminal",
      "a rule takes its precedence from its last terminal, and this one has none"),
  NO_PRECEDENCE("operators with no precedence", ""),
  OPEN_FORM(
      "a form that ends in a loose level stands at a tight one",
      "an operator after it may belong to its last part, or take the whole form as an operand"),
  DANGLING_ELSE(
      "the dangling `else`", "the optional part may belong to the inner or the outer form"),
  EMPTY_RULE("an empty rule or list", ""),
  SAME_TEXT("two rules for one text", ""),
  AMBIGUOUS("the grammar is ambiguous", ""),
  LOOKAHEAD("one token of lookahead is too few", ""),
  MERGED_STATES(
      "LALR merges two states",
      "a canonical LR(1) parser would keep them apart, and have no conflict here");

  final String title;

  /** A sentence to follow the example, or "". */
  final String reason;

  Cause(String title, String reason) {
    this.title = title;
    this.reason = reason;
  }

  boolean isAboutOperators() {
    return this == NO_PRECEDENCE || this == OPERATOR_RULE;
  }
}
