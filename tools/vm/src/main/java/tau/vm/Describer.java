package tau.vm;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;
import tau.jasmin.flow.Value;
import tau.jasmin.print.Syntax;

/** Puts values into a few words. It runs none of the program's code, so it changes nothing. */
final class Describer {
  private static final int MAX_ITEMS = 8;
  private static final int MAX_TEXT = 40;
  private static final int MAX_NESTING = 2;

  /** Collections that can be gone through without calling the program. */
  private static final Set<Class<?>> LISTED =
      Set.of(ArrayList.class, LinkedList.class, ArrayDeque.class, HashSet.class);

  /** The objects whose contents this has put into words, and whether a library could change one. */
  private final List<Object> opened = new ArrayList<>();

  private boolean openToLibraries;

  boolean mayBeOutdated(Set<Object> touched, boolean libraryRan) {
    for (Object object : opened) {
      if (touched.contains(object)) {
        return true;
      }
    }
    return libraryRan && openToLibraries;
  }

  static Datum number(long bits, Value.Kind kind) {
    String type =
        switch (kind) {
          case LONG -> "J";
          case FLOAT -> "F";
          case DOUBLE -> "D";
          default -> "I";
        };
    return new Describer().field(Slots.box(bits, type.charAt(0)), type);
  }

  Datum field(@Nullable Object value, String descriptor) {
    return Descriptors.isReference(descriptor)
        ? reference(value)
        : new Datum(Descriptors.inWords(descriptor), text(value, descriptor, 0));
  }

  Datum reference(@Nullable Object object) {
    return new Datum(object == null ? "null" : typeOf(object), text(object, Descriptors.OBJECT, 0));
  }

  /** The program's own exception may have its own getMessage, which is not to be run. */
  static String exception(Throwable thrown) {
    Instance own = Instance.of(thrown);
    boolean safe = own == null || own.type.overriding("getMessage()Ljava/lang/String;") == null;
    String message = safe ? thrown.getMessage() : null;
    return typeOf(thrown) + (message == null ? "" : ": " + message.replaceAll("\\p{Cntrl}", " "));
  }

  private static String typeOf(Object object) {
    return Descriptors.inWords(object.getClass().descriptorString());
  }

  private String text(@Nullable Object value, String descriptor, int nesting) {
    if (value == null) {
      return "null";
    }
    return switch (descriptor.charAt(0)) {
      case 'L', '[' -> object(value, nesting);
      case 'J' -> value + "L";
      case 'F' -> value + "f";
      case 'C' -> "'" + escaped(value.toString()) + "'";
      default -> value.toString();
    };
  }

  private String object(Object object, int nesting) {
    if (object instanceof String text) {
      return quoted(text);
    }
    Instance own = Instance.of(object);
    opened.add(object);
    openToLibraries |= own == null;
    if (object.getClass().isArray()) {
      return items(object, Array.getLength(object), nesting);
    } else if (own != null) {
      return typeOf(object) + (nesting < MAX_NESTING ? fields(own, nesting + 1) : "{...}");
    } else if (object instanceof StringBuilder || object instanceof StringBuffer) {
      return typeOf(object) + "(" + quoted((CharSequence) object) + ")";
    } else if (LISTED.contains(object.getClass())) {
      Collection<?> items = (Collection<?>) object;
      return typeOf(object)
          + items(items.stream().limit(MAX_ITEMS).toArray(), items.size(), nesting);
    } else if (object instanceof Comparable<?>) {
      // A library's ordered things are values: numbers, dates, paths and the like.
      return typeOf(object) + "(" + escaped(object.toString()) + ")";
    }
    return typeOf(object);
  }

  private static String quoted(CharSequence text) {
    return '"' + escaped(text) + '"';
  }

  private static String escaped(CharSequence text) {
    int end = Math.min(text.length(), MAX_TEXT);
    String literal = Syntax.constant(text.subSequence(0, end).toString());
    return literal.substring(1, literal.length() - 1) + (end < text.length() ? "..." : "");
  }

  /** The first few of so many items. */
  private String items(Object array, int length, int nesting) {
    if (nesting == MAX_NESTING) {
      return "[...]";
    }
    String element = array.getClass().getComponentType().descriptorString();
    List<String> items = new ArrayList<>();
    for (int i = 0; i < Math.min(length, MAX_ITEMS); i++) {
      items.add(text(Array.get(array, i), element, nesting + 1));
    }
    if (length > MAX_ITEMS) {
      items.add("... " + length + " in all");
    }
    return items.toString();
  }

  private String fields(Instance object, int nesting) {
    List<String> items = new ArrayList<>();
    addFields(items, object, object.type, nesting);
    return "{" + String.join(", ", items) + "}";
  }

  private void addFields(List<String> items, Instance object, VmClass type, int nesting) {
    if (type.parent != null) {
      addFields(items, object, type.parent, nesting);
    }
    for (VmClass.Field field : type.fields()) {
      if (!field.isStatic() && items.size() <= MAX_ITEMS) {
        String descriptor = field.def().descriptor();
        String value = text(object.get(field.place(), descriptor), descriptor, nesting);
        items.add(items.size() == MAX_ITEMS ? "..." : field.def().name() + "=" + value);
      }
    }
  }
}
