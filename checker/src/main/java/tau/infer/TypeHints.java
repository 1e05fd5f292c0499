package tau.infer;

import java.util.Optional;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.types.DataTypes;
import tau.types.Kind;
import tau.types.Mismatch;
import tau.types.Type;
import tau.types.TypeClass;

/** Guesses what a type error's author meant, from the mistakes that beginners make. */
final class TypeHints {
  private static final String CALL =
      "to call it, put the argument in parentheses: `f(-1)`, `f([1])`";

  private final CheckSite site;
  private final Type expected;
  private final Type found;

  private TypeHints(CheckSite site, Mismatch mismatch) {
    this.site = site;
    this.expected = mismatch.expected();
    this.found = mismatch.found();
  }

  static Diagnostic add(Diagnostic error, Mismatch mismatch, CheckSite site) {
    TypeHints hints = new TypeHints(site, mismatch);
    Mismatch.Need need = mismatch.need();
    return hints
        .forNamesakes()
        .or(hints::forTerm)
        .or(() -> need == null ? hints.forRole() : hints.forClass(need))
        .map(error::hint)
        .orElse(error);
  }

  private Optional<String> forNamesakes() {
    String name = expected.constructor().name();
    boolean namesakes =
        found.constructor() != expected.constructor() && found.constructor().name().equals(name);
    return namesakes && !DataTypes.isTuple(found.constructor())
        ? Optional.of(
            "two types are named `"
                + name
                + "`: the program's hides the prelude's, which the prelude still uses")
        : Optional.empty();
  }

  private Optional<String> forTerm() {
    Term term = site.term();
    if (term == null || term.type().kind() != found.kind()) {
      return Optional.empty();
    }
    String text = term.span().text();
    boolean call = term instanceof Term.Call || term instanceof Term.Operation;
    int space = text.indexOf(' ');
    int parenthesis = text.indexOf('(');
    boolean bareCall = call && space > 0 && (parenthesis < 0 || parenthesis > space + 1);
    if (site.role() == CheckSite.Role.OPERAND && found.kind() == Kind.UNIT && bareCall) {
      String operand = text.substring(space).strip() + " " + site.cause().text() + " ...";
      return Optional.of(
          "a call without parentheses takes one operand only; write `"
              + text.substring(0, space)
              + "("
              + operand
              + ")`");
    }
    Span before = site.cause();
    if (site.role() == CheckSite.Role.ARGUMENT
        && before.end() < term.span().start()
        && before.line() < term.span().line()
        && before.source().text().substring(before.end(), term.span().start()).isBlank()
        && Character.isLetter(before.text().charAt(0))) {
      return Optional.of(
          "this is read as an argument of `" + before.text() + "`; is a `;` missing?");
    }
    if (term instanceof Term.If branch && !branch.otherwise().span().isUsers()) {
      return Optional.of("an `if` without `else` has no value; add an `else`");
    }
    if (site.role() == CheckSite.Role.LONE_BRANCH
        && term instanceof Term.Operation operation
        && operation.primitive() == Primitive.EQUAL) {
      return Optional.of("`==` compares; `:=` assigns");
    }
    if (found.kind() == Kind.FUNCTION && found.params().isEmpty()) {
      return Optional.of("to call it, write `" + term.span().excerpt(30) + "()`");
    }
    return Optional.empty();
  }

  private Optional<String> forClass(Mismatch.Need need) {
    String operator = need.by().text();
    if (operator.equals("+") && TypeClass.SEQUENCE.admits(found)) {
      return Optional.of("`++` joins strings and lists");
    }
    if (operator.equals("++") && found.kind().isScalar()) {
      return Optional.of("`show` turns any value into a String");
    }
    if (need.typeClass() == TypeClass.NUMBER && found.kind() == Kind.CHAR) {
      return Optional.of("`ord` gives a character's code, and `chr` turns it back");
    }
    if (need.typeClass() == TypeClass.NUMBER && found.kind() == Kind.FUNCTION) {
      return Optional.of(CALL);
    }
    return found.constructor().isOpaque()
        ? Optional.of("compare the `entries` of the maps")
        : Optional.empty();
  }

  private Optional<String> forRole() {
    return switch (site.role()) {
      case LONE_BRANCH -> Optional.of("add an `else`, or drop the value: `{ ...; () }`");
      case ARRAY -> Optional.of(forIndexing());
      case RECURSION ->
          Optional.of("annotate the result: `fun " + site.cause().text() + "(...): " + found + "`");
      default -> forTypes();
    };
  }

  private String forIndexing() {
    if (found.constructor() == DataTypes.LIST) {
      return "take a list apart with `match`, or make an array with `array(n, value)`";
    }
    return switch (found.kind()) {
      case STRING -> "`charAt(text, index)` reads a character";
      case FUNCTION -> CALL;
      default -> "`array(n, value)` makes an array";
    };
  }

  private Optional<String> forTypes() {
    if (expected.kind() == Kind.STRING && found.kind().isScalar()) {
      return site.role() == CheckSite.Role.PATTERN || site.role() == CheckSite.Role.CLAUSE
          ? Optional.empty()
          : Optional.of("`show` turns any value into a String");
    }
    if (!expected.kind().isNumber() || !found.kind().isNumber() || site.term() == null) {
      return Optional.empty();
    }
    if (!site.term().type().kind().isNumber()) {
      return Optional.of("nothing widens inside a list, a tuple or a function");
    }
    if (expected.kind().widensTo(found.kind()) && !site.parameter().isEmpty()) {
      String annotated = site.cause().text() + "(" + site.parameter() + ": " + found + ")";
      return Optional.of(
          "a literal has exactly its own type, so annotate: `fun " + annotated + "`");
    }
    String rule =
        expected.kind().widensTo(found.kind())
            ? "nothing narrows by itself"
            : "Double and Num do not mix";
    String declare =
        site.role() == CheckSite.Role.VARIABLE
            ? ", or declare `var " + site.cause().text() + ": " + found + "`"
            : "";
    return Optional.of(rule + "; convert with `to" + expected + "(...)`" + declare);
  }
}
