package tau.host;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import tau.source.Diagnostic;
import tau.source.JavaSignature;
import tau.source.Span;
import tau.typed.Extern;

/** Finds the methods behind externs by reflection, without running any of their classes. */
public final class JavaMethods {
  private JavaMethods() {}

  /** The method of an extern that has been checked against this class path. */
  public static Method find(Extern extern, ClassLoader classPath) {
    return staticMethods(extern.className(), extern.span(), classPath).stream()
        .filter(method -> signature(method).matches(extern.signature()))
        .findFirst()
        .orElseThrow();
  }

  static List<Method> staticMethods(String name, Span use, ClassLoader classPath) {
    try {
      Class<?> owner = Class.forName(name, false, classPath);
      if (owner.isInterface()
          || !Modifier.isPublic(owner.getModifiers())
          || !owner.getModule().isExported(owner.getPackageName())) {
        throw Diagnostic.error(use, name + " is not a public class").rejection();
      }
      List<Method> methods = new ArrayList<>();
      for (Method method : owner.getMethods()) {
        if (Modifier.isStatic(method.getModifiers())) {
          methods.add(method);
        }
      }
      return methods;
    } catch (ClassNotFoundException e) {
      throw Diagnostic.error(use, "there is no class " + name)
          .hint("name its package too, and give the folder or jar that holds it with --class-path")
          .rejection();
    } catch (LinkageError e) {
      throw Diagnostic.error(use, "the class " + name + " cannot be loaded: " + e).rejection();
    }
  }

  static JavaSignature signature(Method method) {
    List<String> params = new ArrayList<>();
    for (Class<?> param : method.getParameterTypes()) {
      params.add(param.getTypeName());
    }
    return new JavaSignature(method.getName(), params, method.getReturnType().getTypeName());
  }
}
