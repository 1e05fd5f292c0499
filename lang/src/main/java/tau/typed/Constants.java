package tau.typed;

import java.math.BigDecimal;
import java.util.Map;
import tau.Num;
import tau.types.Kind;
import tau.types.Type;

/** The values that a literal can hold. */
public final class Constants {
  private static final Map<Class<?>, Type> TYPES =
      Map.of(
          Integer.class, Type.INT,
          Long.class, Type.LONG,
          Double.class, Type.DOUBLE,
          Boolean.class, Type.BOOL,
          Character.class, Type.CHAR,
          String.class, Type.STRING);

  private Constants() {}

  /** The value of a literal in the syntax tree. */
  public static Object valueOf(Object written) {
    return written instanceof BigDecimal exact ? Num.of(exact) : written;
  }

  /** The value as the syntax tree holds it. */
  public static Object written(Object value) {
    return value instanceof Num exact ? exact.toBigDecimal() : value;
  }

  public static Type typeOf(Object value) {
    return value instanceof Num ? Type.NUM : TYPES.getOrDefault(value.getClass(), Type.UNIT);
  }

  /** An Int or a Long as a number of its own kind or a wider one. */
  public static Object widen(Object whole, Kind wider) {
    long value = ((Number) whole).longValue();
    return switch (wider) {
      case LONG -> Long.valueOf(value);
      case DOUBLE -> Double.valueOf((double) value);
      case NUM -> Num.of(value);
      default -> whole;
    };
  }
}
