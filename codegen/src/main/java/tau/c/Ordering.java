package tau.c;

import java.util.Set;
import tau.core.Expr;
import tau.typed.Effect;
import tau.typed.Primitive;
import tau.types.Kind;
import tau.types.Type;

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
    Set<Effect> effects = node.effects();
    if (allocates(node)
        || node.primitive().stops()
        || effects.contains(Effect.WRITES)
        || effects.contains(Effect.TALKS)) {
      return ACTS;
    }
    return effects.contains(Effect.FAILS) ? FAILS : NONE;
  }

  /** Whether the node itself takes memory from the heap. */
  static boolean allocates(Expr node) {
    return (node instanceof Expr.Construct data && !data.fields().isEmpty())
        || (node instanceof Expr.Closure closure && !closure.captured().isEmpty())
        || (node instanceof Expr.Operation operation
            && allocates(operation.primitive(), operation.type()));
  }

  /** A string, a buffer or an array that a primitive gives is a new one, unless it is an item. */
  private static boolean allocates(Primitive primitive, Type result) {
    return primitive == Primitive.ADD_TEXT
        || (CType.of(result) == CType.REF && primitive != Primitive.INDEX && !primitive.stops());
  }
}
