package tau.vm.values;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tau.Runtime;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.FieldDef;
import tau.vm.Datum;
import tau.vm.Heap;
import tau.vm.ObjectKind;
import tau.vm.values.ObjectFormat.ItemTemplate;

/** Values as the JVM holds them: {@code 7L}, {@code [1, 2]}, {@code Point{x=1, y=2}}. */
public final class JavaNotation implements ValueNotation {
  private static final int MAX_TEXT = 200;

  @Override
  public String type(Datum datum) {
    if (datum.value() instanceof Datum.Placeholder placeholder) {
      return placeholder.text();
    }
    return datum.value() == null ? "null" : Descriptors.inWords(datum.descriptor());
  }

  @Override
  public @Nullable String word(Datum datum, Heap heap) {
    Object value = datum.value();
    if (datum.hasCells()) {
      return null;
    } else if (value == null || !ObjectKind.isConstant(value)) {
      return type(datum);
    } else if (value instanceof String text) {
      return Runtime.quote(shortened(text));
    } else if (value instanceof Character letter) {
      return Runtime.quote(letter);
    }
    return shortened(value + (value instanceof Long ? "L" : value instanceof Float ? "f" : ""));
  }

  private static String shortened(String text) {
    if (text.length() <= MAX_TEXT) {
      return text;
    }
    boolean splitsPair = Character.isLowSurrogate(text.charAt(MAX_TEXT));
    return text.substring(0, splitsPair ? MAX_TEXT - 1 : MAX_TEXT) + "...";
  }

  @Override
  public ObjectFormat format(Datum object) {
    String type = type(object);
    ItemTemplate entry = new ItemTemplate(List.of("", "=", ""), List.of(0, 1), false);
    return switch (ObjectKind.of(requireNonNull(object.value()))) {
      case INSTANCE -> withFields(object);
      case ARRAY -> ObjectFormat.sequence(type, "[", "]");
      case COLLECTION -> ObjectFormat.sequence(type, type + "[", "]");
      case MAP ->
          new ObjectFormat(type, List.of("key", "value"), -1, type + "{", List.of(entry), 2, "}");
      case TEXT, ATOM ->
          new ObjectFormat(
              type, List.of(""), -1, type + "(", List.of(ItemTemplate.of("", 0)), 0, ")");
    };
  }

  /** An object with just one field of its own class is a link of a list. */
  private ObjectFormat withFields(Datum object) {
    List<FieldDef> fields = Heap.fields(object.value());
    List<@Nullable String> labels = new ArrayList<>();
    List<ItemTemplate> items = new ArrayList<>();
    for (FieldDef field : fields) {
      labels.add(field.name());
      items.add(ItemTemplate.of(field.name() + "=", items.size()));
    }
    int[] links =
        IntStream.range(0, fields.size())
            .filter(cell -> fields.get(cell).descriptor().equals(object.descriptor()))
            .toArray();
    int next = links.length == 1 ? links[0] : -1;
    return new ObjectFormat(type(object), labels, next, type(object) + "{", items, 0, "}");
  }
}
