package tau.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.NameSupply;
import tau.jasmin.code.Capacity;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Names;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.types.Constructor;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/** The descriptor of each Tau type, and the names of the classes that a program needs. */
final class JvmTypes {
  static final String OBJECT = "java/lang/Object";
  static final String STRING = "java/lang/String";
  static final String BUFFER = "java/lang/StringBuilder";
  static final String NUM = "tau/Num";
  static final String RUNTIME = "tau/Runtime";

  final DebugInfo debug;

  private final String mainClass;
  private final Span wholeProgram;

  private final NameSupply names = new NameSupply(true);
  private final Map<Type, String> classes = new HashMap<>();
  private final Map<List<Object>, String> subclasses = new HashMap<>();
  private final List<Type> used = new ArrayList<>();

  JvmTypes(String mainClass, Span wholeProgram, DebugInfo debug) {
    this.debug = debug;

    this.wholeProgram = wholeProgram;
    this.mainClass = mainClass;
  }

  /** The data and function types that have been given a class. Defining one may add others. */
  List<Type> used() {
    return used;
  }

  /** Unit has no value on the JVM: it takes no slot, no parameter and no field. */
  String descriptor(Type type) {
    return switch (type.kind()) {
      case INT -> "I";
      case LONG -> "J";
      case DOUBLE -> "D";
      case BOOL -> "Z";
      case CHAR -> "C";
      case UNIT, UNKNOWN -> "V";
      case STRING -> Descriptors.STRING;
      case NUM -> Descriptors.ofClass(NUM);
      case BUFFER -> Descriptors.ofClass(BUFFER);
      case ARRAY -> array(type);
      case DATA -> type.constructor().isEnumeration() ? "I" : Descriptors.ofClass(classOf(type));
      case FUNCTION -> Descriptors.ofClass(classOf(type));
    };
  }

  private String array(Type type) {
    String descriptor = "[" + element(type);
    if (descriptor.lastIndexOf('[') >= Capacity.DIMENSIONS) {
      throw Diagnostic.error(
              type.origin().isUsers() ? type.origin() : wholeProgram,
              "the JVM nests arrays only " + Capacity.DIMENSIONS + " deep")
          .rejection();
    }
    return descriptor;
  }

  /** An array of Unit still has a length, so it holds booleans. */
  String element(Type array) {
    return array.item().kind() == Kind.UNIT ? "Z" : descriptor(array.item());
  }

  String method(List<Type> params, Type result) {
    StringBuilder out = new StringBuilder("(");
    for (Type param : params) {
      out.append(param.kind() == Kind.UNIT ? "" : descriptor(param));
    }
    return out.append(')').append(descriptor(result)).toString();
  }

  String method(Type function) {
    return method(function.params(), function.result());
  }

  /** {@code Tau$Tree$Int$Node} where a type is one class, else {@code Tau$Shape}. */
  String classOf(Type type) {
    String name = classes.get(type);
    if (name == null) {
      boolean orNull =
          type.constructor().constructors().size() == 2
              && Representation.of(type.constructor()) == Representation.ONE_CLASS;
      name =
          newClass(
              spell(type)
                  + (orNull ? "$" + Representation.withFields(type.constructor()).name() : ""));
      classes.put(type, name);
      used.add(type);
    }
    return name;
  }

  /** The class of the values that a constructor with fields builds. */
  String classOf(Type type, Constructor constructor) {
    String parent = classOf(type);
    if (Representation.of(type.constructor()) == Representation.ONE_CLASS) {
      return parent;
    }
    return subclasses.computeIfAbsent(
        List.of(type, constructor), key -> newClass(spell(type) + "$" + constructor.name()));
  }

  /** A name that no other class has, even on a file system that ignores case. */
  String newClass(String wanted) {
    List<String> parts = Lists.filter(List.of(wanted.split("\\$", -1)), part -> !part.isEmpty());
    parts.replaceAll(part -> Character.isDigit(part.charAt(0)) ? part : Names.safeMethod(part));
    return mainClass + "$" + names.fresh(String.join("$", parts));
  }

  private static String spell(Type type) {
    return NameSupply.instance(type.constructor().name(), type.arguments());
  }
}
