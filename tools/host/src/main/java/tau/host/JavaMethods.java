package tau.host;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import tau.source.Diagnostic;
import tau.source.JavaSignature;
import tau.source.Span;
import tau.typed.Extern;
import tau.util.Lists;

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
      return Lists.filter(
          List.of(owner.getMethods()), each -> Modifier.isStatic(each.getModifiers()));
    } catch (ClassNotFoundException e) {
      throw Diagnostic.error(use, "there is no class " + name)
          .hint("name its package too, and give the folder or jar that holds it with --class-path")
          .rejection();
    } catch (LinkageError e) {
      throw Diagnostic.error(use, "the class " + name + " cannot be loaded: " + e).rejection();
    }
  }

  static JavaSignature signature(Method method) {
    List<String> params = Lists.map(List.of(method.getParameterTypes()), Class::getTypeName);
    return new JavaSignature(method.getName(), params, method.getReturnType().getTypeName());
  }
}
