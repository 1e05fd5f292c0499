package tau.grammar.conflict;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import tau.grammar.flex.TokenTexts;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;
import tau.util.Lists;

/** The customary levels of operators, from the loosest. They are the guess that a repair tries. */
enum OperatorRank {
  /** The last keyword of a form such as {@code let} or {@code if}. */
  KEYWORD("right", ""),
  SEQUENCE("left", "[,;]|.*COMMA|.*SEMI.*"),
  ASSIGNMENT("right", "[-+*/%:]?=|<-|->|=>|.*(ASSIGN|ARROW|BECOMES|GETS).*"),
  CONDITIONAL("right", "[?:]|.*(QUEST|COLON).*|IF"),
  DISJUNCTION("left", "\\|\\|?|(.*_|LOGICAL|BIT(WISE)?)?X?OR(OR|_?OP|_.*)?"),
  CONJUNCTION("left", "&&?|(.*_|LOGICAL|BIT(WISE)?)?AND(AND|_?OP|_.*)?"),
  /** The word `not`, as in Python. */
  NEGATION("right", ""),
  COMPARISON(
      "left",
      "[<>=!]=|[<>]|<>|(.*_)?[NLG]?(EQ.*|[LG][TE]E?|NE|I[SN])|.*(LESS|GREATER|THAN|EQUAL|INSTANCE).*"),
  /** Also any infix operator that no pattern knows. */
  SHIFT("left", "<<|>>>?|.*SHIFT.*"),
  SUM("left", "[-+]|.*(PLUS|MINUS|ADD|SUB).*"),
  PRODUCT("left", "[*/%]|//|.*(TIMES|MUL|STAR|DIV|SLASH|OVER|MOD|PERCENT|REM).*"),
  PREFIX("right", ""),
  POWER("right", "\\^|\\*\\*|.*(POW|EXP|CARET).*"),
  POSTFIX("left", "");

  private static final Pattern PREFIXES =
      Pattern.compile("[^A-Z]+|.*(NOT|NEG|BANG|TILDE|MINUS|PLUS|INC|DEC|STAR|AMP|SIZEOF).*");

  final String associativity;
  private final Pattern spellings;

  OperatorRank(String associativity, String spellings) {
    this.associativity = associativity;
    this.spellings = Pattern.compile(spellings);
  }

  /** Goes by where the terminal stands in the rules, and then by its text or its name. */
  static OperatorRank of(GrammarSymbol terminal, ContextFreeGrammar grammar, TokenTexts texts) {
    if (texts.text(terminal).equals("not")) {
      return NEGATION;
    }
    String text = texts.text(terminal).toUpperCase(Locale.ROOT);
    OperatorRank rank = grammar.usesOf(terminal).isEmpty() ? PREFIX : KEYWORD;
    for (LrItem use : grammar.usesOf(terminal)) {
      Production rule = use.rule();
      GrammarSymbol first = rule.rhs().get(0);
      boolean afterOperand = use.dot() > 0 && grammar.includes(first, rule.lhs());
      boolean beforeOperand = grammar.includes(rule.last(), rule.lhs());
      if (beforeOperand && (afterOperand || (use.dot() == 1 && rule.length() == 3))) {
        return infix(text);
      } else if (afterOperand && use.dot() == 1) {
        rank = POSTFIX;
      } else if (beforeOperand && rank == KEYWORD && PREFIXES.matcher(text).matches()) {
        rank = use.dot() == 0 ? PREFIX : KEYWORD;
      }
    }
    return rank;
  }

  private static OperatorRank infix(String text) {
    OperatorRank known =
        Lists.find(List.of(values()), rank -> rank.spellings.matcher(text).matches());
    return known != null ? known : text.equals("ELSE") ? CONDITIONAL : SHIFT;
  }
}
