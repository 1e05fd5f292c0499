package tau.parser;

import java.util.Optional;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Decl.Fixity;
import tau.syntax.Name;
import tau.syntax.OperatorTable;
import tau.syntax.OperatorTable.Infix;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.util.Lists;

/** The messages for operators that are not declared, or that cannot stand side by side. */
final class OperatorErrors {
  private OperatorErrors() {}

  static Diagnostic unknownInfix(Name operator, OperatorTable table, Program program) {
    String symbol = operator.text();
    if (table.isPrefix(symbol)) {
      return Diagnostic.error(operator.span(), "`" + symbol + "` is only a prefix operator")
          .hint("to pass `" + symbol + "x` to a function, write `f(" + symbol + "x)`");
    }
    return unknown(
        operator,
        program,
        habit(symbol)
            .or(() -> twoOperators(symbol, table))
            .orElse("declare it with `infixl 6 " + symbol + " = someFunction`"));
  }

  static Diagnostic unknownPrefix(Name operator, OperatorTable table, Program program) {
    String symbol = operator.text();
    if (table.infix(symbol).isPresent()) {
      return Diagnostic.error(operator.span(), "`" + symbol + "` needs an operand on its left");
    }
    return unknown(
        operator,
        program,
        twoOperators(symbol, table)
            .orElse(
                (symbol.equals("~") ? "negate with `-` or `!`, or " : "")
                    + ("declare it with `prefix " + symbol + " = someFunction`")));
  }

  private static Diagnostic unknown(Name operator, Program program, String hint) {
    Diagnostic error =
        Diagnostic.error(
            operator.span(), "there is no operator `" + operator.span().excerpt(40) + "`");
    for (SourceFile file : program.files()) {
      for (Decl.Operator other : Lists.only(Decl.Operator.class, file.declarations())) {
        if (other.symbol().text().equals(operator.text())) {
          return Program.notImported(error, other.symbol().span());
        }
      }
    }
    return error.hint(hint);
  }

  /** How to say in Tau what an operator means in another language. */
  static Optional<String> habit(String symbol) {
    return Optional.ofNullable(
        switch (symbol) {
          case "+=", "-=", "*=", "%=" -> "write `x := x " + symbol.charAt(0) + " ...`";
          case "/=" -> "write `x := x / ...` to divide, or `!=` for \"not equal\"";
          case "===" -> "write `==`";
          case "<>", "!==", "~=" -> "\"not equal\" is `!=`";
          case "=<" -> "write `<=`";
          case "=>" -> "the arrow is `->`, and \"at least\" is `>=`";
          case "&" -> "\"and\" is `&&`";
          case "**" -> "a power is `pow(x, y)`";
          case "^" -> "a power is `pow(x, y)`, and `++` joins strings";
          case "@" -> "`++` joins lists";
          case "?" -> "write `if c then a else b` for `c ? a : b`";
          case "<<", ">>", ">>>" -> "there are no shifts: multiply or divide by a power of two";
          case "|>" -> "declare it with `infixl 1 |> = pipe` and `fun pipe(x, f) = f(x)`";
          default -> null;
        });
  }

  /** Symbols that touch are one operator, as in {@code a*~b}. */
  private static Optional<String> twoOperators(String symbol, OperatorTable table) {
    for (int cut = 1; cut < Math.min(symbol.length(), 10); cut++) {
      String first = symbol.substring(0, cut);
      String second = symbol.substring(cut);
      boolean known = table.infix(first).isPresent() || table.isPrefix(first) || first.equals(":=");
      if (known && table.isPrefix(second)) {
        return Optional.of("put a space between `" + first + "` and `" + second + "`");
      }
    }
    return Optional.empty();
  }

  static Diagnostic builtIn(Span symbol) {
    return Diagnostic.error(symbol, "`" + symbol.text() + "` is built in, and cannot be declared")
        .hint("choose a new symbol, such as `<+>`");
  }

  static Diagnostic needParentheses(Name left, Infix first, Name right, Infix second) {
    String both = "`" + left.text() + "` and `" + right.text() + "`";
    return Diagnostic.error(right.span(), both + " need parentheses to say which comes first")
        .label(left.span(), describe(first))
        .label(right.span(), describe(second));
  }

  private static String describe(Infix infix) {
    String side = infix.fixity() == Fixity.INFIXL ? "left" : "right";
    return "level "
        + infix.level()
        + (infix.fixity() == Fixity.INFIX ? ", does not chain" : ", groups to the " + side);
  }
}
