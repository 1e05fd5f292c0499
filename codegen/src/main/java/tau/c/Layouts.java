package tau.c;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tau.core.Expr;
import tau.types.Constructor;
import tau.types.Type;
import tau.util.Lists;

/**
 * Defines each kind of object as the code first asks for it: a struct and a function {@code new_}
 * for a constructor or a closure, and a static object for what has nothing in it or is a literal.
 */
final class Layouts {
  private record Member(CType type, String name) {
    @Override
    public String toString() {
      return type + " " + name;
    }
  }

  private final CNames names = new CNames(null);
  private final Map<Object, String> known = new HashMap<>();
  private final Map<String, String> definitions = new LinkedHashMap<>();
  private final Map<String, String> literals = new LinkedHashMap<>();

  String literal(String text) {
    return "&"
        + literals.computeIfAbsent(text, t -> "text" + (literals.size() + 1))
        + ".array.header";
  }

  /** A value whose constructor has no fields. */
  String constant(Type type, Constructor constructor) {
    String name = "the_" + name(constructor, constructor.name());
    if (CType.of(type) == CType.INT) {
      definitions.putIfAbsent(name, "static const Int " + name + " = " + constructor.tag() + ";\n");
      return name;
    }
    definitions.putIfAbsent(
        name, "static Object " + name + " = {0, 0, " + constructor.tag() + "};\n");
    return "&" + name;
  }

  /** The function that makes a value from a place and its fields. */
  String maker(Type type, Constructor constructor) {
    String struct = struct(type, constructor);
    return maker(struct, members(type, constructor), constructor.tag(), "%s", "");
  }

  String field(String value, Type type, Constructor constructor, int index) {
    String object = CSyntax.call("AS", List.of(struct(type, constructor), value));
    return object + "->" + constructor.fieldName(index);
  }

  /** Types that C holds alike share a struct: a list of strings, and a list of lists. */
  private String struct(Type type, Constructor constructor) {
    String suffix = CType.suffix(type.arguments());
    String name = name(List.of(constructor, suffix), constructor.name() + suffix);
    return definitions.containsKey("struct " + name)
        ? name
        : struct(name, "Object", members(type, constructor));
  }

  private static List<Member> members(Type type, Constructor constructor) {
    List<Member> members = new ArrayList<>();
    for (Type field : constructor.fieldsIn(type)) {
      members.add(new Member(CType.of(field), constructor.fieldName(members.size())));
    }
    return members;
  }

  /** The references go last. */
  private String struct(String name, String header, List<Member> members) {
    StringBuilder out = new StringBuilder("struct " + name + " { " + header + " header; ");
    members.stream()
        .sorted(Comparator.comparing(member -> member.type == CType.REF))
        .forEach(member -> out.append(member).append("; "));
    definitions.put("struct " + name, out + "};\n");
    return name;
  }

  /**
   * @param header a pattern that makes the struct's first member from an object's header
   * @param path from that member to the object's header
   */
  private String maker(String struct, List<Member> members, int tag, String header, String path) {
    String name = "new_" + struct;
    definitions.computeIfAbsent(
        name,
        absent -> {
          String firstRef =
              members.stream()
                  .filter(member -> member.type == CType.REF)
                  .map(member -> "WORDS(offsetof(struct " + struct + ", " + member.name + "))")
                  .findFirst()
                  .orElse("0");
          return """
              static inline Ref %s(Place at, %s) {
                struct %s *it = allocate(WORDS(sizeof *it));
                it->header = %s;
              %s  return safepoint(at, &it->header%s);
              }
              """
              .formatted(
                  name,
                  Lists.join(", ", members, Member::toString),
                  struct,
                  header.formatted("(Object){WORDS(sizeof *it), " + firstRef + ", " + tag + "}"),
                  Lists.join("", members, each -> "  it->" + each.name + " = " + each.name + ";\n"),
                  path);
        });
    return name;
  }

  /**
   * Gives the closure itself if it captures nothing, and else the function that makes one. Its code
   * takes the closure, and calls the function with what it captured and then the arguments.
   */
  String closure(Expr.Closure node, String function) {
    List<Member> captured = numbered("_", Expr.typesOf(node.captured()));
    String name =
        name(List.of(function, captured.size()), function.substring(0, function.length() - 1));
    String code = "(void (*)(void))code_" + name;
    if (!definitions.containsKey("code_" + name)) {
      if (!captured.isEmpty()) {
        struct(name, "Closure", captured);
      }
      definitions.put("code_" + name, closureCode(name, node.type(), function, captured));
    }
    if (!captured.isEmpty()) {
      return maker(name, captured, 0, "(Closure){%s, " + code + "}", ".header");
    }
    definitions.putIfAbsent(
        "the_" + name, "static Closure the_" + name + " = {{0, 0, 0}, " + code + "};\n");
    return "&the_" + name + ".header";
  }

  private static String closureCode(
      String name, Type type, String function, List<Member> captured) {
    List<String> arguments = new ArrayList<>();
    captured.forEach(member -> arguments.add("AS(" + name + ", self)->" + member.name));
    numbered("a", type.params()).forEach(param -> arguments.add(param.name));
    return forwarder(
        "static",
        "code_" + name,
        type,
        (captured.isEmpty() ? "(void)self;\n  " : "")
            + CType.of(type.result()).returning()
            + CSyntax.call(function, "fp", arguments));
  }

  /** The function that calls a closure of this type, given a frame, the closure and arguments. */
  String applier(Type type) {
    String name = "apply" + CType.suffix(type.arguments());
    CType result = CType.of(type.result());
    String params = CType.suffix(type.params()).replace("_", ", ");
    String code =
        "((" + result.result() + " (*)(Slot *, Ref" + params + "))((Closure *)self)->code)";
    List<String> arguments = new ArrayList<>(List.of("fp", "self"));
    numbered("a", type.params()).forEach(param -> arguments.add(param.name));
    String body = result.returning() + CSyntax.call(code, arguments);
    definitions.putIfAbsent(name, forwarder("static inline", name, type, body));
    return name;
  }

  private static String forwarder(String storage, String name, Type type, String body) {
    List<String> params = numbered("a", type.params()).stream().map(Member::toString).toList();
    String head = CSyntax.call(name, "Slot *fp, Ref self", params);
    return storage
        + " "
        + CType.of(type.result()).result()
        + " "
        + head
        + " {\n  "
        + body
        + ";\n}\n";
  }

  private static List<Member> numbered(String prefix, List<Type> types) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> new Member(CType.of(types.get(i)), prefix + (i + 1)))
        .toList();
  }

  /** The suffix prevents a clash with a variable or with a name in the C library. */
  private String name(Object key, String wanted) {
    return known.computeIfAbsent(key, absent -> names.fresh(wanted) + "obj");
  }

  String definitions() {
    StringBuilder out = new StringBuilder();
    literals.forEach(
        (text, name) -> out.append("LITERAL(" + name + ", " + CSyntax.utf16(text) + ");\n"));
    out.append(literals.isEmpty() ? "" : "\n");
    definitions.values().forEach(definition -> out.append(definition).append('\n'));
    return out.toString();
  }
}
