package tau.workbench.link;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.MethodDef;
import tau.source.Span;
import tau.util.Lists;

/**
 * What others can see of a class: its place in the hierarchy, and its members.
 *
 * @param parent null only for Object
 * @param members fields and methods, by name
 * @param lostMembers names that may be declared too, on lines that could not be read
 */
public record ClassInfo(
    int access,
    String name,
    @Nullable String parent,
    List<String> interfaces,
    Map<String, List<Declared>> members,
    Set<String> lostMembers) {
  /** A field or method; {@code span} is {@link Span#NONE} for one from a class file. */
  public record Declared(String owner, int access, String name, String descriptor, Span span) {
    public boolean isMethod() {
      return descriptor.startsWith("(");
    }

    public boolean is(int flag) {
      return (access & flag) != 0;
    }

    /** As an instruction writes it, after the class. */
    public String signature() {
      return name + (isMethod() ? "" : " ") + descriptor;
    }
  }

  static ClassInfo of(ClassDef type, Set<String> lostMembers) {
    Map<String, List<Declared>> members = new LinkedHashMap<>();
    String name = type.name();
    for (FieldDef it : type.fields()) {
      add(members, new Declared(name, it.access(), it.name(), it.descriptor(), it.span()));
    }
    for (MethodDef it : type.methods()) {
      add(members, new Declared(name, it.access(), it.name(), it.descriptor(), it.span()));
    }
    List<String> interfaces = Lists.map(type.interfaces(), ClassRef::name);
    String parent = name.equals(ClassRef.OBJECT.name()) ? null : type.parent().name();
    return new ClassInfo(type.access(), name, parent, interfaces, members, lostMembers);
  }

  /** Reads a class file as data: nothing is loaded into this JVM. */
  static ClassInfo of(byte[] classFile) {
    var type = ClassFiles.outline(classFile);
    Map<String, List<Declared>> members = new LinkedHashMap<>();
    for (var field : type.fields) {
      add(members, new Declared(type.name, field.access, field.name, field.desc, Span.NONE));
    }
    for (var method : type.methods) {
      add(members, new Declared(type.name, method.access, method.name, method.desc, Span.NONE));
    }
    return new ClassInfo(
        type.access, type.name, type.superName, type.interfaces, members, Set.of());
  }

  private static void add(Map<String, List<Declared>> members, Declared member) {
    members.computeIfAbsent(member.name(), name -> new ArrayList<>(1)).add(member);
  }

  public boolean is(int flag) {
    return (access & flag) != 0;
  }

  public List<Declared> named(String member) {
    return members.getOrDefault(member, List.of());
  }

  public @Nullable Declared declared(String member, String descriptor) {
    return Lists.find(named(member), each -> each.descriptor().equals(descriptor));
  }
}
