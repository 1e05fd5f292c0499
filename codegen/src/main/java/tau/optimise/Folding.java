package tau.optimise;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.source.Span;
import tau.syntax.Literals;
import tau.typed.Constants;
import tau.typed.Primitive;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * Arithmetic at compile time. It leaves alone whatever would fail, and uses algebra only on Int and
 * Long, where it is exact: with Doubles not even {@code x + 0.0} is always {@code x}.
 */
final class Folding {
  private static final int MAX_TEXT = 200;

  private Folding() {}

  /** Something simpler with the same meaning, or null. */
  static @Nullable Expr fold(Expr.Operation node) {
    List<Expr.Const> values = Lists.only(Expr.Const.class, node.operands());
    if (values.size() < node.operands().size()) {
      return isWhole(node.type()) && node.operands().size() == 2 ? algebra(node) : null;
    }
    if (values.isEmpty() || !EffectAnalysis.ofPrimitive(node).isEmpty()) {
      return null;
    }
    Object value = evaluate(node, values.get(0).value(), Lists.last(values).value());
    return value == null || !isSmall(value) ? null : Exprs.constant(node.span(), value);
  }

  /** Whether one instruction pushes the constant. */
  static boolean isSmall(Object constant) {
    return constant instanceof String text
        ? text.length() <= MAX_TEXT
        : Constants.typeOf(constant).kind() != Kind.NUM;
  }

  static String spell(Expr.Const constant) {
    return Literals.of(Constants.written(constant.value()));
  }

  static boolean isWhole(Type type) {
    return type.kind() == Kind.INT || type.kind() == Kind.LONG;
  }

  /** The value of an Int, a Long or a Char. */
  static long whole(Object value) {
    return value instanceof Character letter ? letter : ((Number) value).longValue();
  }

  /** What {@code x + 3} or {@code x - 3} adds to an Int or a Long; null for other code. */
  static @Nullable Long offset(Expr expr) {
    if (expr instanceof Expr.Operation sum
        && (sum.primitive() == Primitive.ADD || sum.primitive() == Primitive.SUBTRACT)
        && isWhole(sum.type())
        && sum.operands().get(1) instanceof Expr.Const amount) {
      return sum.primitive() == Primitive.ADD ? whole(amount.value()) : -whole(amount.value());
    }
    return null;
  }

  private static @Nullable Object evaluate(Expr.Operation node, Object left, Object right) {
    return switch (Constants.typeOf(left).kind()) {
      case INT, LONG, CHAR -> onWholes(node, whole(left), whole(right));
      case DOUBLE -> onDoubles(node.primitive(), (Double) left, (Double) right);
      case BOOL -> node.primitive() == Primitive.NOT ? left.equals(false) : null;
      case STRING -> node.primitive() == Primitive.APPEND ? (String) left + right : null;
      default -> null;
    };
  }

  private static @Nullable Object onWholes(Expr.Operation node, long left, long right) {
    return switch (node.primitive()) {
      case ADD -> number(node.type(), left + right);
      case SUBTRACT -> number(node.type(), left - right);
      case MULTIPLY -> number(node.type(), left * right);
      case DIVIDE -> number(node.type(), left / right);
      case REMAINDER -> number(node.type(), left % right);
      case NEGATE -> number(node.type(), -left);
      case CONVERT, ORD -> number(node.type(), left);
      case EQUAL -> left == right;
      case NOT_EQUAL -> left != right;
      case LESS -> left < right;
      case LESS_EQUAL -> left <= right;
      case GREATER -> left > right;
      case GREATER_EQUAL -> left >= right;
      default -> null;
    };
  }

  /** Only a result that a literal could spell is kept. */
  private static @Nullable Object onDoubles(Primitive primitive, double left, double right) {
    double result =
        switch (primitive) {
          case ADD -> left + right;
          case SUBTRACT -> left - right;
          case MULTIPLY -> left * right;
          case DIVIDE -> left / right;
          case NEGATE -> -left;
          default -> Double.NaN;
        };
    return Double.isFinite(result) ? result : null;
  }

  /** An Int wraps round, as it does when the program runs. */
  private static Object number(Type type, long value) {
    return type.kind() == Kind.INT ? (Object) (int) value : Constants.widen(value, type.kind());
  }

  /**
   * {@code x + 0}, {@code x * 1} and their like are {@code x}; {@code x - 1 - 1} is {@code x - 2}.
   */
  private static @Nullable Expr algebra(Expr.Operation node) {
    Expr left = node.operands().get(0);
    Expr right = node.operands().get(1);
    Long outer = offset(node);
    Long inner = offset(left);
    if (outer != null && inner != null) {
      long sum = outer + inner;
      Expr amount = Exprs.constant(Span.NONE, number(node.type(), Math.abs(sum)));
      List<Expr> operands = List.of(((Expr.Operation) left).operands().get(0), amount);
      Primitive sign = sum < 0 ? Primitive.SUBTRACT : Primitive.ADD;
      return new Expr.Operation(node.span(), node.type(), sign, operands);
    }
    return switch (node.primitive()) {
      case ADD -> is(0, left) ? right : is(0, right) ? left : null;
      case MULTIPLY -> is(1, left) ? right : is(1, right) ? left : null;
      case SUBTRACT -> is(0, right) ? left : null;
      case DIVIDE -> is(1, right) ? left : null;
      default -> null;
    };
  }

  private static boolean is(long value, Expr expr) {
    return expr instanceof Expr.Const constant && whole(constant.value()) == value;
  }
}
