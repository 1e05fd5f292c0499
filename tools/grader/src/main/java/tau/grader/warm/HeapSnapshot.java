package tau.grader.warm;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values in a class's static fields and in all that they reach, which can be put back. */
final class HeapSnapshot {
  /** The JDK's packages whose objects are only data: they hold no file and no thread. */
  static final Set<String> DATA_PACKAGES =
      Set.of(
          "java.lang",
          "java.math",
          "java.util",
          "java.util.concurrent",
          "java.util.concurrent.atomic",
          "java.util.function",
          "java.util.regex");

  /** Nothing in these changes, or, for a thread's own variable, outlasts a run. */
  private static final Set<Class<?>> LEAVES =
      Set.of(Object.class, Enum.class, Class.class, String.class, ThreadLocal.class, Locale.class);

  /** A map makes these views when it is first asked, and they hold nothing of their own. */
  private static final Set<String> VIEWS = Set.of("keySet", "values", "entrySet");

  private static final int MAX_OBJECTS = 100_000;

  private static final ClassValue<List<Field>> INSTANCE_FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return instanceFields(type);
        }
      };

  private final List<Slot> slots = new ArrayList<>();
  private final List<Elements> arrays = new ArrayList<>();

  private record Slot(@Nullable Object owner, Field field, @Nullable Object value) {
    boolean hasChanged() throws IllegalAccessException {
      Object now = field.get(owner);
      return field.getType().isPrimitive() ? !Objects.equals(now, value) : now != value;
    }
  }

  private record Elements(Object array, Object copy) {
    boolean haveChanged() {
      return array instanceof Object[] objects
          ? !Arrays.equals(objects, (Object[]) copy, (one, other) -> one == other ? 0 : 1)
          : !Objects.deepEquals(array, copy);
    }
  }

  /** Throws an {@link UnsupportedOperationException} if the fields reach more than data. */
  HeapSnapshot(Class<?> type) throws IllegalAccessException {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> waiting = new ArrayDeque<>();
    save(null, declaredFields(type, true), waiting);
    for (Object object = waiting.poll(); object != null; object = waiting.poll()) {
      if (!seen.add(object)) {
        continue;
      }
      if (seen.size() > MAX_OBJECTS) {
        throw new UnsupportedOperationException("too many objects");
      }
      if (object.getClass().isArray()) {
        saveElements(object, waiting);
      } else {
        save(object, INSTANCE_FIELDS.get(object.getClass()), waiting);
      }
    }
  }

  private void save(@Nullable Object owner, List<Field> fields, Deque<Object> waiting)
      throws IllegalAccessException {
    for (Field field : fields) {
      Object value = field.get(owner);
      if (!Modifier.isFinal(field.getModifiers())) {
        slots.add(new Slot(owner, field, value));
      }
      if (value != null && !field.getType().isPrimitive()) {
        waiting.add(value);
      }
    }
  }

  private void saveElements(Object array, Deque<Object> waiting) {
    int length = Array.getLength(array);
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
    arrays.add(new Elements(array, copy));
    if (array instanceof Object[] objects) {
      Arrays.stream(objects).filter(Objects::nonNull).forEach(waiting::add);
    }
  }

  private static List<Field> instanceFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> each = type; !LEAVES.contains(each); each = each.getSuperclass()) {
      boolean ofJdk = each.getModule().isNamed();
      boolean active = each == Thread.class || each == ClassLoader.class || each == Module.class;
      if (active || (ofJdk && !DATA_PACKAGES.contains(each.getPackageName()))) {
        throw new UnsupportedOperationException(each.getName());
      }
      for (Field field : declaredFields(each, false)) {
        if (!(ofJdk && isView(field))) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  private static boolean isView(Field field) {
    return VIEWS.contains(field.getName()) && field.getType().isInterface();
  }

  private static List<Field> declaredFields(Class<?> type, boolean statics) {
    List<Field> fields = new ArrayList<>(List.of(type.getDeclaredFields()));
    fields.removeIf(field -> Modifier.isStatic(field.getModifiers()) != statics);
    fields.forEach(field -> field.setAccessible(true));
    return fields;
  }

  boolean hasChanged() throws IllegalAccessException {
    for (Slot slot : slots) {
      if (slot.hasChanged()) {
        return true;
      }
    }
    return arrays.stream().anyMatch(Elements::haveChanged);
  }

  void restore() throws IllegalAccessException {
    for (Slot slot : slots) {
      slot.field().set(slot.owner(), slot.value());
    }
    for (Elements each : arrays) {
      System.arraycopy(each.copy(), 0, each.array(), 0, Array.getLength(each.copy()));
    }
  }
}
