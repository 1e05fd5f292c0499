package tau.infer;

import java.util.List;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.JavaSignature;
import tau.source.Rejection;
import tau.source.Spelling;
import tau.syntax.Decl;
import tau.typed.Extern;
import tau.types.Type;
import tau.util.Lists;

/** Checks that the JVM method behind an {@code extern} exists, with the declared type. */
final class Externs {
  private Externs() {}

  static Meaning check(Decl.Extern decl, Annotations annotations, Host host) {
    int dot = decl.target().lastIndexOf('.');
    if (dot <= 0) {
      throw Diagnostic.error(decl.span(), "an extern names a class and then a method")
          .hint("as in \"java.lang.Math.cbrt\"")
          .rejection();
    }
    Type type = Type.function(annotations.read(decl.params()), annotations.read(decl.result()));
    if (Lists.any(type.arguments(), Type::isError)) {
      return new Meaning.Faulty(type);
    }
    String target = decl.target();
    Extern extern =
        new Extern(decl.span(), target.substring(0, dot), target.substring(dot + 1), type);
    JavaSignature needed = extern.signature();
    List<JavaSignature> methods = host.staticMethods(extern.className(), extern.span());
    if (Lists.any(methods, needed::matches)) {
      return new Meaning.Java(extern);
    }
    throw noSuchMethod(extern, methods);
  }

  private static Rejection noSuchMethod(Extern extern, List<JavaSignature> methods) {
    String missing = extern.className() + " has no public static method " + extern.method();
    List<String> overloads =
        methods.stream()
            .filter(method -> method.name().equals(extern.method()))
            .map(JavaSignature::toString)
            .sorted()
            .toList();
    if (overloads.isEmpty()) {
      List<String> names = methods.stream().map(JavaSignature::name).sorted().toList();
      return Diagnostic.error(extern.span(), missing + Spelling.suggestion(extern.method(), names))
          .rejection();
    }
    return Diagnostic.error(extern.span(), missing + " of type " + extern.type())
        .note("it has " + String.join("; ", overloads))
        .rejection();
  }
}
