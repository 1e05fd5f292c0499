/** Does at compile time what arithmetic it can. Java's operators are the JVM's own. */
final class Folding {
  static boolean isTrue(Term.Const condition) {
    return number(condition).doubleValue() != 0;
  }

  static Term simplify(Term.Primitive e) {
    Term first = e.operands().get(0);
    Term last = e.operands().get(e.operands().size() - 1);
    if (!isNumber(last)) return e;
    Number k = number(last);
    if (e.op() == Op.CONVERT) return constant(e.type(), k);
    if (k instanceof Double) { // It has no identities: x * 0.0 may be NaN, and -0.0 + 0.0 is 0.0.
      return isNumber(first) ? fold(e, number(first).doubleValue(), k.doubleValue()) : e;
    }
    if (isNumber(first)) return fold(e, number(first).longValue(), k.longValue());
    return identity(e, first, k.longValue());
  }

  /** An Int is computed as a Long, and then cut to 32 bits. A division by zero is left to fail. */
  private static Term fold(Term.Primitive e, long a, long b) {
    return switch (e.op()) {
      case ADD -> constant(e.type(), a + b);
      case SUB -> constant(e.type(), a - b);
      case MUL -> constant(e.type(), a * b);
      case DIV -> b == 0 ? e : constant(e.type(), a / b);
      case REM -> b == 0 ? e : constant(e.type(), a % b);
      case NEG -> constant(e.type(), -a);
      default -> compare(e, a < b, a == b, a > b);
    };
  }

  private static Term fold(Term.Primitive e, double a, double b) {
    return switch (e.op()) {
      case ADD -> constant(e.type(), a + b);
      case SUB -> constant(e.type(), a - b);
      case MUL -> constant(e.type(), a * b);
      case DIV -> constant(e.type(), a / b);
      case REM -> constant(e.type(), a % b);
      case NEG -> constant(e.type(), -a);
      default -> compare(e, a < b, a == b, a > b);
    };
  }

  private static Term compare(Term.Primitive e, boolean less, boolean equal, boolean greater) {
    return switch (e.op()) {
      case EQ -> bool(equal);
      case NE -> bool(!equal);
      case LT -> bool(less);
      case LE -> bool(less || equal);
      case GT -> bool(greater);
      case GE -> bool(greater || equal);
      default -> e;
    };
  }

  /** The laws of Ints and Longs, for {@code x op k}. */
  private static Term identity(Term.Primitive e, Term x, long k) {
    Op op = e.op();
    if ((op == Op.ADD && k == 0) || ((op == Op.MUL || op == Op.DIV) && k == 1)) return x;
    if (op == Op.MUL && k == 0) return new Term.Seq(x, constant(e.type(), 0));
    if (op == Op.SUB) return plus(x, -k);
    if (op == Op.ADD && x instanceof Term.Primitive sum && sum.op() == Op.ADD
        && sum.operands().get(1) instanceof Term.Const j) {
      return plus(sum.operands().get(0), number(j).longValue() + k);
    }
    return e;
  }

  private static Term plus(Term x, long k) {
    return Term.primitive(x.type(), Op.ADD, x, constant(x.type(), k));
  }

  private static Term constant(Type type, Number value) {
    if (type.equals(Type.DOUBLE)) return new Term.Const(type, value.doubleValue());
    if (type.equals(Type.LONG)) return new Term.Const(type, value.longValue());
    return new Term.Const(type, value.intValue());
  }

  private static Term bool(boolean value) {
    return constant(Type.BOOL, value ? 1 : 0);
  }

  /** Bools and Chars are held as numbers too. */
  private static boolean isNumber(Term term) {
    return term instanceof Term.Const e && e.value() instanceof Number;
  }

  private static Number number(Term constant) {
    return (Number) ((Term.Const) constant).value();
  }
}
