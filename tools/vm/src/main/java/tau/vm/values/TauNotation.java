package tau.vm.values;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.Runtime;
import tau.jvm.DebugInfo;
import tau.source.Span;
import tau.types.Constructor;
import tau.types.DataTypes;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;
import tau.vm.Datum;
import tau.vm.Heap;
import tau.vm.SourceTypes;
import tau.vm.values.ObjectFormat.ItemTemplate;

/**
 * Values as Tau prints them: {@code Red}, {@code [1, 2]}, {@code Node(Leaf, 1, Leaf)}. A closure is
 * its function and what it captured: {@code <fun next: step = 2>}.
 */
public final class TauNotation implements ValueNotation {
  private static final Map<String, Type> BY_DESCRIPTOR =
      Map.of(
          "I", Type.INT,
          "J", Type.LONG,
          "D", Type.DOUBLE,
          "Z", Type.BOOL,
          "C", Type.CHAR,
          "Ljava/lang/String;", Type.STRING,
          "Ljava/lang/StringBuilder;", Type.BUFFER,
          "Ltau/Num;", Type.NUM);

  private static final List<String> ENTRY_PARTS = List.of("left", "key", "value", "right", "size");

  private final DebugInfo info;
  private final JavaNotation java = new JavaNotation();
  private final Map<String, ObjectFormat> formats = new HashMap<>();

  public TauNotation(DebugInfo info) {
    this.info = info;
  }

  @Override
  public String type(Datum datum) {
    Type type = typeOf(datum);
    return type == null ? java.type(datum) : type.toString();
  }

  private @Nullable Type typeOf(Datum datum) {
    DebugInfo.DataOrigin data = info.data(className(datum));
    DebugInfo.ClosureOrigin closure = info.closure(className(datum));
    if (data != null) {
      return data.type();
    } else if (closure != null) {
      return closure.type();
    }
    return datum.type() != null ? datum.type() : BY_DESCRIPTOR.get(datum.descriptor());
  }

  private static String className(Datum datum) {
    Object value = datum.value();
    return value == null ? "" : value.getClass().getName().replace('.', '/');
  }

  @Override
  public @Nullable String word(Datum datum, Heap heap) {
    Object value = datum.value();
    Type type = typeOf(datum);
    if (type == null) {
      return java.word(datum, heap);
    }
    return switch (type.kind()) {
      case UNIT -> "()";
      case BOOL -> value instanceof Integer bit ? Runtime.show(bit != 0) : java.word(datum, heap);
      case CHAR ->
          value instanceof Integer code
              ? Runtime.quote((char) code.intValue())
              : java.word(datum, heap);
      case LONG -> String.valueOf(value);
      case DOUBLE -> value instanceof Double real ? Runtime.show(real) : java.word(datum, heap);
      case DATA -> constant(datum, type, heap);
      default -> java.word(datum, heap);
    };
  }

  /** A constructor with no fields is an int, a null, or an object that holds only its tag. */
  private @Nullable String constant(Datum datum, Type type, Heap heap) {
    DebugInfo.DataOrigin data = info.data(className(datum));
    boolean isTag = data != null && data.constructor() == null;
    Object tag = isTag ? heap.read(datum, 0, 1).values().get(0).value() : datum.value();
    List<Constructor> all = type.constructor().constructors();
    for (Constructor each : all) {
      boolean matches = tag == null ? all.size() == 2 : tag instanceof Integer n && n == each.tag();
      if (matches && each.arity() == 0) {
        return type.constructor().isOpaque() ? "[]" : each.spell(List.of());
      }
    }
    return isTag ? "new " + type : java.word(datum, heap);
  }

  @Override
  public ObjectFormat format(Datum object) {
    DebugInfo.DataOrigin data = info.data(className(object));
    DebugInfo.ClosureOrigin closure = info.closure(className(object));
    Constructor constructor = data == null ? null : data.constructor();
    if (data != null && constructor != null) {
      return formats.computeIfAbsent(className(object), key -> ofData(object, constructor));
    } else if (closure != null) {
      return formats.computeIfAbsent(className(object), key -> ofClosure(object, closure));
    }
    return object.descriptor().startsWith("[")
        ? ObjectFormat.sequence(type(object), "[|", "|]")
        : java.format(object);
  }

  private ObjectFormat ofData(Datum object, Constructor constructor) {
    List<ItemTemplate> parts = parts(object);
    int cells = Heap.fields(object.value()).size();
    List<@Nullable String> labels = new ArrayList<>(Collections.nCopies(cells, (String) null));
    parts.forEach(part -> part.cells().forEach(cell -> labels.set(cell, "")));
    int next = java.format(object).next();
    if (constructor == DataTypes.CONS) {
      List<ItemTemplate> items = List.of(parts.get(0), ItemTemplate.splice(cells - 1));
      return new ObjectFormat("", labels, cells - 1, "[", items, 0, "]");
    } else if (constructor.owner().isOpaque()) {
      // A Map is a tree, and prints as the list of its entries.
      ItemTemplate left = ItemTemplate.splice(parts.get(0).cells().get(0));
      ItemTemplate right = ItemTemplate.splice(parts.get(3).cells().get(0));
      List<ItemTemplate> items = List.of(left, tupleOf(parts.subList(1, 3)), right);
      for (int i = 0; i < parts.size(); i++) {
        String label = ENTRY_PARTS.get(i);
        parts.get(i).cells().forEach(cell -> labels.set(cell, label));
      }
      return new ObjectFormat(constructor.name(), labels, next, "[", items, 0, "]");
    }
    String name = DataTypes.isTuple(constructor.owner()) ? "" : constructor.name();
    return new ObjectFormat(
        name.isEmpty() ? "tuple" : name, labels, next, name + "(", parts, 0, ")");
  }

  private ObjectFormat ofClosure(Datum object, DebugInfo.ClosureOrigin closure) {
    List<@Nullable String> labels = new ArrayList<>();
    List<ItemTemplate> items = new ArrayList<>();
    for (ItemTemplate part : parts(object)) {
      String name = closure.captured().get(items.size()).name();
      part.cells().forEach(cell -> labels.add(name));
      List<String> words = new ArrayList<>(part.words());
      words.set(0, name + " = " + words.get(0));
      items.add(new ItemTemplate(words, part.cells(), false));
    }
    Span span = closure.function().span();
    String name = closure.function().writtenName();
    boolean isLambda = span.isUsers() && span.text().matches("(?s)fn\\b.*");
    String title = isLambda ? "fn at line " + span.line() : "fun " + name;
    String open = "<" + title + (items.isEmpty() ? "" : ": ");
    return new ObjectFormat(title, labels, -1, open, items, 0, ">");
  }

  /** An item for each part of an object. A Unit has no cell, and any tag has the first. */
  private List<ItemTemplate> parts(Datum object) {
    List<Type> types = new SourceTypes(info).partsOf(className(object));
    int held = Lists.filter(types, type -> type.kind() != Kind.UNIT).size();
    int cell = Heap.fields(object.value()).size() - held;
    List<ItemTemplate> parts = new ArrayList<>();
    for (Type type : types) {
      boolean isUnit = type.kind() == Kind.UNIT;
      parts.add(
          isUnit ? new ItemTemplate(List.of("()"), List.of(), false) : ItemTemplate.of("", cell++));
    }
    return parts;
  }

  /** Several items as one, in parentheses. */
  private static ItemTemplate tupleOf(List<ItemTemplate> parts) {
    List<String> words = new ArrayList<>();
    List<Integer> cells = new ArrayList<>();
    StringBuilder word = new StringBuilder("(");
    for (int i = 0; i < parts.size(); i++) {
      word.append(i == 0 ? "" : ", ").append(parts.get(i).words().get(0));
      for (int cell : parts.get(i).cells()) {
        words.add(word.toString());
        cells.add(cell);
        word.setLength(0);
      }
    }
    words.add(word + ")");
    return new ItemTemplate(words, cells, false);
  }
}
