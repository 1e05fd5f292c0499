package tau.syntax;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.syntax.Decl.Fixity;

/**
 * The operators that need no declaration: the spelling, the label in Tau.cf and the level of each.
 */
public enum BuiltInOperator {
  OR("||", "Or", Fixity.INFIXL, 2),
  AND("&&", "And", Fixity.INFIXL, 3),
  EQ("==", "Eq", Fixity.INFIX, 4),
  NE("!=", "Ne", Fixity.INFIX, 4),
  LT("<", "Lt", Fixity.INFIX, 4),
  LE("<=", "Le", Fixity.INFIX, 4),
  GT(">", "Gt", Fixity.INFIX, 4),
  GE(">=", "Ge", Fixity.INFIX, 4),
  CONS("::", "Cons", Fixity.INFIXR, 5),
  APPEND("++", "Append", Fixity.INFIXR, 5),
  ADD("+", "Add", Fixity.INFIXL, 6),
  SUB("-", "Sub", Fixity.INFIXL, 6),
  MUL("*", "Mul", Fixity.INFIXL, 7),
  DIV("/", "Div", Fixity.INFIXL, 7),
  REM("%", "Rem", Fixity.INFIXL, 7),
  NEG("-", "Neg", Fixity.PREFIX, 0),
  POS("+", "Pos", Fixity.PREFIX, 0),
  NOT("!", "Not", Fixity.PREFIX, 0);

  private static final Map<String, BuiltInOperator> PREFIXES = new HashMap<>();
  private static final Map<String, BuiltInOperator> INFIXES = new HashMap<>();

  static {
    for (BuiltInOperator operator : values()) {
      (operator.fixity == Fixity.PREFIX ? PREFIXES : INFIXES).put(operator.spelling, operator);
    }
  }

  public final String spelling;
  final String label;
  final Fixity fixity;
  final int level;

  BuiltInOperator(String spelling, String label, Fixity fixity, int level) {
    this.spelling = spelling;
    this.label = label;
    this.fixity = fixity;
    this.level = level;
  }

  /** Null if the operator is one that programs declare. */
  public static @Nullable BuiltInOperator of(Name symbol, boolean prefix) {
    return (prefix ? PREFIXES : INFIXES).get(symbol.text());
  }
}
