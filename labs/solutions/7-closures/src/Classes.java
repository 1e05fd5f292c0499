import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The classes beside {@code Tau}. Each is written when the code first needs it. */
final class Classes {
  private static final String OBJECT = "java/lang/Object";

  private final Map<String, String> texts = new LinkedHashMap<>();
  private int closures;

  /** A data type or a function type is an abstract class, and so is each inside another type. */
  void declare(Type type) {
    type.parts().forEach(this::declare);
    String name = Jvm.className(type);
    if (!Jvm.descriptor(type).equals("L" + name + ";") || texts.containsKey(name)) return;
    String apply =
        type.name().equals("fn")
            ? "\n.method public abstract " + Jvm.signature("apply", type) + "\n.end method\n"
            : "";
    texts.put(name, text("abstract " + name, OBJECT, "", apply));
  }

  /** The name of the class of those values of a data type that one constructor makes. */
  String constructor(Binding constructor, Type data) {
    String name = Jvm.className(data) + "$" + constructor.name;
    if (!texts.containsKey(name)) subclass(name, data, constructor.type.params(), "");
    return name;
  }

  String newClosure() {
    return "Tau$" + ++closures;
  }

  /** Writes a class for values of a type, with the fields f0, f1 and so on. */
  void subclass(String name, Type type, List<Type> fields, String methods) {
    declare(type);
    fields.forEach(this::declare);
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < fields.size(); i++) {
      lines.append(Jvm.field("public", "f" + i, fields.get(i)));
    }
    texts.put(name, text(name, Jvm.className(type), lines.toString(), methods));
  }

  private static String text(String name, String superclass, String fields, String methods) {
    return """

        .class public %s
        .super %s
        %s
        .method public <init>()V
            .limit locals 1
            .limit stack 1
            aload_0
            invokespecial %s/<init>()V
            return
        .end method
        %s""".formatted(name, superclass, fields, superclass, methods);
  }

  String text() {
    return String.join("", texts.values());
  }
}
