package tau.interpreter;

import java.util.Arrays;
import java.util.List;

/** How two values of one type compare. The first parts that are not equal decide. */
enum ValueOrder {
  LESS,
  EQUAL,
  GREATER,
  /** A NaN is not less than, equal to or greater than anything. */
  UNORDERED;

  /** In the total order, a NaN equals itself and follows every other Double. */
  static ValueOrder of(Object left, Object right, boolean total, RunState state) {
    // The loop follows the last field, so that a long list takes no stack.
    while (left instanceof Data a && right instanceof Data b) {
      state.spend(1);
      int last = a.fields().size() - 1;
      if (a.constructor() != b.constructor() || last < 0) {
        return ofSign(a.constructor().tag() - b.constructor().tag());
      }
      ValueOrder first =
          ofSequences(a.fields().subList(0, last), b.fields().subList(0, last), total, state);
      if (first != EQUAL) {
        return first;
      }
      left = a.fields().get(last);
      right = b.fields().get(last);
    }
    if (left instanceof Object[] a && right instanceof Object[] b) {
      state.spend(a.length);
      return ofSequences(Arrays.asList(a), Arrays.asList(b), total, state);
    }
    ValueOrder order = ofScalars(left, right);
    return total && order == UNORDERED ? ofSign(((Double) left).compareTo((Double) right)) : order;
  }

  private static ValueOrder ofSequences(
      List<Object> left, List<Object> right, boolean total, RunState state) {
    for (int i = 0; i < left.size() && i < right.size(); i++) {
      ValueOrder order = of(left.get(i), right.get(i), total, state);
      if (order != EQUAL) {
        return order;
      }
    }
    return ofSign(left.size() - right.size());
  }

  /** Java's own order is Tau's, but for Double's NaN and two zeros. */
  @SuppressWarnings("unchecked") // Both have one type, and every scalar is Comparable.
  static ValueOrder ofScalars(Object left, Object right) {
    if (left instanceof Double a && right instanceof Double b) {
      return a < b ? LESS : a > b ? GREATER : a.isNaN() || b.isNaN() ? UNORDERED : EQUAL;
    }
    return ofSign(((Comparable<Object>) left).compareTo(right));
  }

  private static ValueOrder ofSign(int sign) {
    return sign < 0 ? LESS : sign > 0 ? GREATER : EQUAL;
  }

  /** As the prelude's {@code compare} gives it: -1, 0, 1 or 2. */
  int code() {
    return switch (this) {
      case LESS -> -1;
      case EQUAL -> 0;
      case GREATER -> 1;
      case UNORDERED -> 2;
    };
  }
}
