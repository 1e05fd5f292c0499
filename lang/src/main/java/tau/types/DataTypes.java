package tau.types;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The built-in types that take arguments. Lists and tuples are data types like any other. */
public final class DataTypes {
  /** Its arguments are the parameters and then the result. */
  public static final TypeConstructor FUNCTION = new TypeConstructor("Fn", Kind.FUNCTION, 0);

  public static final TypeConstructor ARRAY = new TypeConstructor("Array", Kind.ARRAY, 1);
  public static final TypeConstructor LIST = new TypeConstructor("List", Kind.DATA, 1);
  public static final Constructor NIL = LIST.define("Nil", List.of());
  public static final Constructor CONS =
      LIST.define("Cons", List.of(LIST.params().get(0), LIST.of(LIST.params())));

  /** Holds a {@code var} that closures share. */
  public static final Constructor CELL = record("Cell", 1);

  static final TypeConstructor UNKNOWN = new TypeConstructor("?", Kind.UNKNOWN, 0);

  private static final Map<Integer, TypeConstructor> TUPLES = new HashMap<>();

  private DataTypes() {}

  public static synchronized TypeConstructor tuple(int size) {
    return TUPLES.computeIfAbsent(size, unseen -> record("Tuple", size).owner());
  }

  public static synchronized boolean isTuple(TypeConstructor type) {
    return type == TUPLES.get(type.params().size());
  }

  /** A type with one constructor, which has a field for each parameter. */
  private static Constructor record(String name, int size) {
    TypeConstructor type = new TypeConstructor(name, Kind.DATA, size);
    return type.define(name, List.copyOf(type.params()));
  }
}
