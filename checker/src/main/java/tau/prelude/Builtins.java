package tau.prelude;

import static tau.types.Type.BOOL;
import static tau.types.Type.BUFFER;
import static tau.types.Type.CHAR;
import static tau.types.Type.DOUBLE;
import static tau.types.Type.INT;
import static tau.types.Type.LONG;
import static tau.types.Type.NUM;
import static tau.types.Type.STRING;
import static tau.types.Type.UNIT;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.infer.Meaning;
import tau.typed.Primitive;
import tau.types.DataTypes;
import tau.types.Type;
import tau.types.TypeClass;
import tau.types.TypeVariable;

/** The types of the primitives that have names. */
final class Builtins {
  /** Programs see these. */
  static final Map<String, Meaning> VISIBLE = new HashMap<>();

  /** Only the prelude sees these. */
  static final Map<String, Meaning> HIDDEN = new HashMap<>();

  static {
    Type any = TypeVariable.generic();
    Type list = DataTypes.LIST.of(any);
    Type number = TypeVariable.generic(TypeClass.NUMBER);
    Type comparable = TypeVariable.generic(TypeClass.COMPARABLE);

    add(VISIBLE, Primitive.PRINT, any, UNIT);
    add(VISIBLE, Primitive.WRITE, any, UNIT);
    add(VISIBLE, Primitive.PRINT_ERROR, any, UNIT);
    add(VISIBLE, Primitive.SHOW, any, STRING);
    add(VISIBLE, Primitive.FIXED, DOUBLE, INT, STRING);
    add(VISIBLE, Primitive.READ_INT, INT);
    add(VISIBLE, Primitive.READ_DOUBLE, DOUBLE);
    add(VISIBLE, Primitive.READ_ALL, STRING);
    add(VISIBLE, Primitive.READ_FILE, STRING, STRING);
    add(VISIBLE, Primitive.WRITE_FILE, STRING, STRING, UNIT);
    add(VISIBLE, Primitive.FAIL, STRING, any);
    add(VISIBLE, Primitive.EXIT, INT, any);
    add(VISIBLE, Primitive.ABS, number, number);
    add(VISIBLE, Primitive.SQRT, DOUBLE, DOUBLE);
    add(VISIBLE, Primitive.POW, DOUBLE, DOUBLE, DOUBLE);
    add(VISIBLE, Primitive.FLOOR, DOUBLE, DOUBLE);
    add(VISIBLE, Primitive.LENGTH, TypeVariable.generic(TypeClass.SIZED), INT);
    add(VISIBLE, Primitive.CHAR_AT, STRING, INT, CHAR);
    add(VISIBLE, Primitive.SUBSTRING, STRING, INT, INT, STRING);
    add(VISIBLE, Primitive.ORD, CHAR, INT);
    add(VISIBLE, Primitive.CHR, INT, CHAR);
    for (Type target : List.of(INT, LONG, DOUBLE, NUM)) {
      VISIBLE.put("to" + target.constructor().name(), builtin(Primitive.CONVERT, number, target));
    }

    add(HIDDEN, Primitive.AT_END_OF_INPUT, BOOL);
    add(HIDDEN, Primitive.NEXT_LINE, STRING);
    add(HIDDEN, Primitive.TEXT_TO_DOUBLE, STRING, DOUBLE);
    add(HIDDEN, Primitive.NEW_ARRAY, INT, DataTypes.ARRAY.of(any));
    add(HIDDEN, Primitive.LINK, list, list, list, list);
    add(HIDDEN, Primitive.NEW_BUFFER, BUFFER);
    add(HIDDEN, Primitive.ADD_TEXT, BUFFER, STRING, UNIT);
    add(HIDDEN, Primitive.CONTENTS, BUFFER, STRING);
    add(HIDDEN, Primitive.SHOW_INTO, BUFFER, any, UNIT);
    add(HIDDEN, Primitive.COMPARE, comparable, comparable, INT);
    add(HIDDEN, Primitive.TOTAL_ORDER, comparable, comparable, INT);
  }

  private Builtins() {}

  private static void add(Map<String, Meaning> table, Primitive primitive, Type... signature) {
    table.put(primitive.spelling(), builtin(primitive, signature));
  }

  /** A signature lists the parameters and then the result. */
  private static Meaning builtin(Primitive primitive, Type... signature) {
    return new Meaning.Builtin(primitive, DataTypes.FUNCTION.of(signature));
  }
}
