package tau.vm;

import org.jspecify.annotations.Nullable;

/** Numbered places for values. Each has a long for a number and an Object for a reference. */
class Slots {
  private static final long[] NO_VALUES = {};
  private static final Object[] NO_REFERENCES = {};

  long[] values;
  @Nullable Object[] references;

  Slots(int valueCount, int referenceCount) {
    values = valueCount == 0 ? NO_VALUES : new long[valueCount];
    references = referenceCount == 0 ? NO_REFERENCES : new Object[referenceCount];
  }

  /** The content of a slot as reflection wants it for a descriptor. */
  final @Nullable Object get(int slot, String type) {
    return switch (type.charAt(0)) {
      case 'V' -> null;
      case 'L', '[' -> references[slot];
      default -> box(values[slot], type.charAt(0));
    };
  }

  final void set(int slot, String type, @Nullable Object value) {
    char letter = type.charAt(0);
    if (letter == 'L' || letter == '[') {
      references[slot] = value;
    } else if (value != null) {
      values[slot] = unbox(value);
    }
  }

  static Object box(long bits, char type) {
    return switch (type) {
      case 'Z' -> Boolean.valueOf(bits != 0);
      case 'B' -> Byte.valueOf((byte) bits);
      case 'C' -> Character.valueOf((char) bits);
      case 'S' -> Short.valueOf((short) bits);
      case 'J' -> Long.valueOf(bits);
      case 'F' -> Float.valueOf(asFloat(bits));
      case 'D' -> Double.valueOf(asDouble(bits));
      default -> Integer.valueOf((int) bits);
    };
  }

  static long unbox(Object value) {
    if (value instanceof Boolean flag) {
      return flag ? 1 : 0;
    } else if (value instanceof Character letter) {
      return letter;
    } else if (value instanceof Float real) {
      return bits(real.floatValue());
    }
    return value instanceof Double real ? bits(real.doubleValue()) : ((Number) value).longValue();
  }

  static float asFloat(long bits) {
    return Float.intBitsToFloat((int) bits);
  }

  static double asDouble(long bits) {
    return Double.longBitsToDouble(bits);
  }

  static long bits(float value) {
    return Float.floatToRawIntBits(value);
  }

  static long bits(double value) {
    return Double.doubleToRawLongBits(value);
  }
}
