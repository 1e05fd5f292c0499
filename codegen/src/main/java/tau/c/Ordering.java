package tau.c;

import tau.core.Expr;
import tau.typed.Primitive;
import tau.types.Kind;

/** How much it matters when an expression runs, from least to most. */
enum Ordering {
  /** The same value at any time. */
  NONE,
  /** Reads something that can be assigned. */
  READS,
  /** May end the program, and may read. */
  FAILS,
  /** Changes something, calls, allocates or jumps: in C it takes a statement of its own. */
  ACTS;

  boolean atLeast(Ordering other) {
    return compareTo(other) >= 0;
  }

  Ordering and(Ordering other) {
    return atLeast(other) ? this : other;
  }

  /** Of the node itself, leaving its parts aside. */
  static Ordering ofNode(Expr node) {
    if (node instanceof Expr.Get get) {
      return get.variable().isMutable() ? READS : NONE;
    }
    if (node instanceof Expr.Operation operation) {
      return of(operation);
    }
    if (node instanceof Expr.Construct || node instanceof Expr.Closure) {
      return allocates(node) ? ACTS : NONE;
    }
    if (node instanceof Expr.If) {
      return node.type().kind() == Kind.UNIT ? ACTS : NONE;
    }
    return node instanceof Expr.Const ? NONE : node instanceof Expr.Field ? READS : ACTS;
  }

  private static Ordering of(Expr.Operation node) {
    return switch (node.primitive()) {
      case ADD, SUBTRACT, MULTIPLY, NEGATE, ABS, SQRT, POW, FLOOR, CONVERT -> NONE;
      case NOT, COMPARE, TAG, LENGTH, ORD -> NONE;
      case DIVIDE, REMAINDER -> node.type().kind() == Kind.DOUBLE ? NONE : FAILS;
      case INDEX, CHAR_AT, CHR -> FAILS;
      default -> node.primitive().isComparison() ? NONE : ACTS;
    };
  }

  /** Whether the node itself takes memory from the heap. */
  static boolean allocates(Expr node) {
    return (node instanceof Expr.Construct data && !data.fields().isEmpty())
        || (node instanceof Expr.Closure closure && !closure.captured().isEmpty())
        || (node instanceof Expr.Operation operation && allocates(operation.primitive()));
  }

  private static boolean allocates(Primitive primitive) {
    return switch (primitive) {
      case APPEND, SUBSTRING, SHOW, QUOTE, FIXED, NEW_BUFFER, ADD_TEXT, CONTENTS -> true;
      case NEW_ARRAY, NEXT_LINE, READ_FILE -> true;
      default -> false;
    };
  }
}
