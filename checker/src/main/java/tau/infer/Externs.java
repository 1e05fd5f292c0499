package tau.infer;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Spelling;
import tau.syntax.Decl;
import tau.typed.Extern;
import tau.types.Kind;
import tau.types.Type;

/** Finds the JVM method behind an {@code extern}, without running any of its class. */
public final class Externs {
  private static final Map<Kind, Class<?>> JAVA_TYPES =
      Map.of(
          Kind.INT, int.class,
          Kind.LONG, long.class,
          Kind.DOUBLE, double.class,
          Kind.BOOL, boolean.class,
          Kind.CHAR, char.class,
          Kind.STRING, String.class,
          Kind.UNIT, void.class);

  private Externs() {}

  static Meaning check(Decl.Extern decl, Annotations annotations, Host host) {
    int dot = decl.target().lastIndexOf('.');
    if (dot <= 0) {
      throw Diagnostic.error(decl.span(), "an extern names a class and then a method")
          .hint("as in \"java.lang.Math.cbrt\"")
          .rejection();
    }
    Type type = Type.function(annotations.read(decl.params()), annotations.read(decl.result()));
    for (Type part : type.arguments()) {
      if (part.isError()) {
        return new Meaning.Faulty(type);
      }
    }
    String target = decl.target();
    Extern extern =
        new Extern(decl.span(), target.substring(0, dot), target.substring(dot + 1), type);
    find(extern, host.classPath());
    return new Meaning.Java(extern);
  }

  /** A Unit parameter has no counterpart on the JVM. */
  public static Method find(Extern extern, ClassLoader classPath) {
    List<Class<?>> params = new ArrayList<>();
    for (Type param : extern.type().params()) {
      if (param.kind() != Kind.UNIT) {
        params.add(javaType(param, extern));
      }
    }
    Class<?> result = javaType(extern.type().result(), extern);
    List<Method> methods = staticMethods(extern, classPath);
    for (Method method : methods) {
      if (method.getName().equals(extern.method())
          && List.of(method.getParameterTypes()).equals(params)
          && method.getReturnType() == result) {
        return method;
      }
    }
    throw noSuchMethod(extern, methods);
  }

  private static Class<?> javaType(Type type, Extern extern) {
    Class<?> java = JAVA_TYPES.get(type.kind());
    if (java == null) {
      throw Diagnostic.error(
              type.origin().isUsers() ? type.origin() : extern.span(),
              "an extern cannot take or give " + type)
          .hint("it works with Int, Long, Double, Bool, Char, String and Unit")
          .rejection();
    }
    return java;
  }

  private static List<Method> staticMethods(Extern extern, ClassLoader classPath) {
    String name = extern.className();
    try {
      Class<?> owner = Class.forName(name, false, classPath);
      if (owner.isInterface()
          || !Modifier.isPublic(owner.getModifiers())
          || !owner.getModule().isExported(owner.getPackageName())) {
        throw Diagnostic.error(extern.span(), name + " is not a public class").rejection();
      }
      List<Method> methods = new ArrayList<>();
      for (Method method : owner.getMethods()) {
        if (Modifier.isStatic(method.getModifiers())) {
          methods.add(method);
        }
      }
      return methods;
    } catch (ClassNotFoundException e) {
      throw Diagnostic.error(extern.span(), "there is no class " + name)
          .hint("name its package too, and give the folder or jar that holds it with --class-path")
          .rejection();
    } catch (LinkageError e) {
      throw Diagnostic.error(extern.span(), "the class " + name + " cannot be loaded: " + e)
          .rejection();
    }
  }

  private static Rejection noSuchMethod(Extern extern, List<Method> methods) {
    String missing = extern.className() + " has no public static method " + extern.method();
    List<String> overloads =
        methods.stream()
            .filter(method -> method.getName().equals(extern.method()))
            .map(Externs::signature)
            .sorted()
            .toList();
    if (overloads.isEmpty()) {
      List<String> names = methods.stream().map(Method::getName).sorted().toList();
      return Diagnostic.error(extern.span(), missing + Spelling.suggestion(extern.method(), names))
          .rejection();
    }
    return Diagnostic.error(extern.span(), missing + " of type " + extern.type())
        .note("it has " + String.join("; ", overloads))
        .rejection();
  }

  private static String signature(Method method) {
    return Arrays.stream(method.getParameterTypes())
        .map(Class::getSimpleName)
        .collect(
            Collectors.joining(
                ", ", method.getReturnType().getSimpleName() + " " + method.getName() + "(", ")"));
  }
}
