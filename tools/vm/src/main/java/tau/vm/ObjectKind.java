package tau.vm;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tau.Num;

/** The ways to read an object as a row of cells. None runs the program's code. */
public enum ObjectKind {
  /** One of the program's own objects: a cell for each field. */
  INSTANCE,
  ARRAY,
  COLLECTION,
  /** A key, then its value, for each entry. */
  MAP,
  /** One of the JDK's changeable values, such as a StringBuilder: one cell, with its text. */
  TEXT,
  /** A value that never changes, or an object that cannot be looked into: no cells. */
  ATOM;

  private static final Set<Class<?>> CONTAINERS =
      Set.of(
          ArrayList.class,
          LinkedList.class,
          ArrayDeque.class,
          PriorityQueue.class,
          Vector.class,
          Stack.class,
          HashSet.class,
          LinkedHashSet.class,
          TreeSet.class,
          HashMap.class,
          LinkedHashMap.class,
          TreeMap.class,
          Hashtable.class);

  /** The packages whose numbers never change. */
  private static final Set<String> CONSTANT_NUMBERS = Set.of("java.lang", "java.math");

  public static ObjectKind of(Object object) {
    if (isConstant(object)) {
      return ATOM;
    } else if (Instance.of(object) != null) {
      return INSTANCE;
    } else if (object.getClass().isArray()) {
      return ARRAY;
    } else if (CONTAINERS.contains(object.getClass())) {
      return object instanceof Map<?, ?> ? MAP : COLLECTION;
    }
    boolean isValue = object instanceof Comparable<?> || object instanceof Number;
    return isValue && object.getClass().getClassLoader() == null ? TEXT : ATOM;
  }

  /** Whether it is a string, a number or the like, which its {@code toString} describes. */
  public static boolean isConstant(Object object) {
    return object instanceof String
        || object instanceof Boolean
        || object instanceof Character
        || object instanceof Num
        || (object instanceof Number
            && CONSTANT_NUMBERS.contains(object.getClass().getPackageName()));
  }

  int length(Object object) {
    return switch (this) {
      case INSTANCE -> fieldsOf(object).type.instanceFields().size();
      case ARRAY -> Array.getLength(object);
      case COLLECTION -> ((Collection<?>) object).size();
      case MAP -> 2 * ((Map<?, ?>) object).size();
      case TEXT -> 1;
      case ATOM -> 0;
    };
  }

  /** The cells from {@code from} up to {@code to}, as they are now. */
  List<@Nullable Object> cells(Object object, int from, int to) {
    List<@Nullable Object> cells = new ArrayList<>();
    if (this == COLLECTION || this == MAP) {
      items(object).skip(from).limit(Math.max(0, to - from)).forEach(cells::add);
    }
    for (int i = from + cells.size(); i < to; i++) {
      cells.add(
          this == INSTANCE
              ? field(fieldsOf(object), i)
              : this == ARRAY ? Array.get(object, i) : text(object));
    }
    return cells;
  }

  private static Stream<?> items(Object container) {
    return container instanceof Map<?, ?> map
        ? map.entrySet().stream().flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
        : ((Collection<?>) container).stream();
  }

  private static Instance fieldsOf(Object object) {
    return requireNonNull(Instance.of(object));
  }

  private static @Nullable Object field(Instance fields, int index) {
    VmClass.VmField field = fields.type.instanceFields().get(index);
    return fields.get(field.place(), field.def().descriptor());
  }

  private static String text(Object object) {
    return object instanceof CharSequence text && text.length() > Heap.MAX_CELLS
        ? text.subSequence(0, Heap.MAX_CELLS) + "..."
        : object.toString();
  }
}
