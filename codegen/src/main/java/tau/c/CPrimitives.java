package tau.c;

import static tau.c.CSyntax.call;
import static tau.c.CSyntax.infix;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import tau.core.Expr;
import tau.types.Type;

/**
 * The C expression for one primitive operation.
 *
 * @param operands C expressions that may run in any order
 * @param place gives the argument that a function takes if it may fail or allocate
 */
record CPrimitives(Expr.Operation node, List<String> operands, Supplier<String> place) {
  String expression() {
    return switch (node.primitive()) {
      case SQRT, FLOOR -> call(name(), operands);
      case POW -> call("power", operands);
      case CONVERT, ORD -> convert();
      case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> comparison();
      case NOT -> "(!" + operands.get(0) + ")";
      case COMPARE -> call(first() == CType.REF ? "compare_strings" : "compare_integers", operands);
      case TAG -> tag(operands.get(0), firstType());
      case LENGTH -> call("length", operands);
      case SHOW, QUOTE -> at(name() + "_" + first().family(), operands);
      case CONTENTS -> at("buffer_contents", operands);
      case NEW_ARRAY -> newArray(CType.of(node.type().item()));
      case CHAR_AT, INDEX -> item(CType.of(node.type()));
      case STORE -> item(CType.of(firstType().item())) + " = " + CSyntax.bare(operands.get(2));
      case PRINT -> print(first(), operands.get(0));
      case WRITE -> call("write_" + first().family(), operands);
      case PRINT_ERROR -> call(name(), operands);
      case EXIT -> call("exit_with", operands);
      default -> isArithmetic() ? arithmetic() : at(name(), operands);
    };
  }

  static String print(CType type, String value) {
    return call("write_" + type.family(), List.of(value)) + ", end_line()";
  }

  /** An Int, a Char or an enumeration is its own tag. */
  static String tag(String value, Type type) {
    return CType.of(type) == CType.REF ? call("tag", List.of(value)) : value;
  }

  /** From numbers to a number of their type: {@code add_int} and its like. */
  private boolean isArithmetic() {
    return !operands.isEmpty() && first() == CType.of(node.type()) && node.type().kind().isNumber();
  }

  private String arithmetic() {
    if (first() == CType.DOUBLE) {
      return onDoubles();
    }
    String function = name() + "_" + first().name().toLowerCase(Locale.ROOT);
    return Ordering.ofNode(node) == Ordering.FAILS
        ? at(function, operands)
        : call(function, operands);
  }

  private String onDoubles() {
    return switch (node.primitive()) {
      case REMAINDER -> call("fmod", operands);
      case ABS -> call("fabs", operands);
      case NEGATE -> "(-(" + CSyntax.bare(operands.get(0)) + "))";
      default -> infix(operands.get(0), node.primitive().spelling(), operands.get(1));
    };
  }

  private String convert() {
    CType target = CType.of(node.type());
    if (first() == target) {
      return operands.get(0);
    }
    return first() == CType.DOUBLE
        ? call("double_to_" + target.name().toLowerCase(Locale.ROOT), operands)
        : CSyntax.cast(target, operands.get(0));
  }

  private String comparison() {
    String operator = node.primitive().spelling();
    if (first() != CType.REF) {
      return infix(operands.get(0), operator, operands.get(1));
    }
    return switch (node.primitive()) {
      case EQUAL -> call("equal_strings", operands);
      case NOT_EQUAL -> "(!" + call("equal_strings", operands) + ")";
      default -> infix(call("compare_strings", operands), operator, "0");
    };
  }

  private String newArray(CType item) {
    String ofRefs = String.valueOf(item == CType.REF);
    return at(name(), List.of(operands.get(0), "sizeof(" + item + ")", ofRefs));
  }

  private String item(CType item) {
    return call("ITEM", List.of(item.toString(), place.get(), operands.get(0), operands.get(1)));
  }

  private String at(String function, List<String> arguments) {
    return call(function, place.get(), arguments);
  }

  /** The library's function has the primitive's own name, in lower case. */
  private String name() {
    return node.primitive().name().toLowerCase(Locale.ROOT);
  }

  private Type firstType() {
    return node.operands().get(0).type();
  }

  private CType first() {
    return CType.of(firstType());
  }
}
