package tau.workbench.read;

import org.objectweb.asm.Type;
import tau.source.Diagnostic;
import tau.source.Span;

/** Reads the simple values of annotations, by the tags of the JVM specification (4.7.16.1). */
final class ElementValues {
  /** Annotations are read by recursion, so their nesting is limited. */
  private static final int MAX_DEPTH = 100;

  private ElementValues() {}

  /** A number, string or class, boxed as ASM wants it. */
  static Object read(TokenLine line, char tag) {
    if (tag == 's') {
      return InstructionReader.text(line, line.take("a string"));
    }
    JasminToken token = line.take("a value");
    if (tag == 'c') {
      return Type.getType(token.text().equals("V") ? "V" : TypeReader.fieldType(token));
    } else if (tag == 'F' || tag == 'D') {
      Number real = NumberReader.parse(line, token, "a number");
      return tag == 'F' ? (Object) real.floatValue() : (Object) real.doubleValue();
    }
    long whole = NumberReader.whole(line, token, "a whole number");
    return switch (tag) {
      case 'Z' -> Boolean.valueOf(whole != 0);
      case 'B' -> Byte.valueOf((byte) whole);
      case 'C' -> Character.valueOf((char) whole);
      case 'S' -> Short.valueOf((short) whole);
      case 'J' -> Long.valueOf(whole);
      default -> Integer.valueOf((int) whole);
    };
  }

  static void checkDepth(int depth, Span place) {
    if (depth > MAX_DEPTH) {
      throw Diagnostic.error(place, "annotations can be nested at most " + MAX_DEPTH + " deep")
          .rejection();
    }
  }
}
