package tau.vm;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import tau.jasmin.code.Operand.Member;
import tau.util.Lists;

/** Finds the members of classes outside the program, and refuses those that would go wrong. */
final class LibraryMembers {
  /** The starts of the names of methods that work with threads, of which the VM has one. */
  private static final List<String> THREADS =
      List.of(
          "java.lang.Thread.start",
          "java.lang.Thread.holdsLock",
          "java.lang.Runtime.addShutdownHook",
          "java.lang.Object.wait",
          "java.lang.Object.notify",
          "java.util.Timer.",
          "java.util.concurrent.Executor",
          "java.util.concurrent.ThreadPoolExecutor.",
          "java.util.concurrent.CompletableFuture.",
          "java.util.concurrent.ForkJoin");

  /** Those that would see the proxies and the interpreter instead of the program. */
  private static final List<String> REFLECTION =
      List.of(
          "java.lang.Class.forName",
          "java.lang.Class.newInstance",
          "java.lang.Class.getDeclared",
          "java.lang.Class.getField",
          "java.lang.Class.getMethod",
          "java.lang.Class.getConstructor",
          "java.lang.Class.getModifiers",
          "java.lang.Class.getSuperclass",
          "java.lang.Class.getInterfaces",
          "java.lang.Class.getGeneric",
          "java.lang.Thread.getStackTrace",
          "java.lang.Thread.dumpStack",
          "java.lang.StackWalker.",
          "java.lang.invoke.",
          "java.io.ObjectInputStream.",
          "java.io.ObjectOutputStream.");

  private LibraryMembers() {}

  static void checkSupported(Executable target) {
    String name = target.getDeclaringClass().getName() + "." + target.getName();
    if (Lists.any(THREADS, name::startsWith)) {
      throw Halt.unsupported("work with threads");
    } else if (Lists.any(REFLECTION, name::startsWith)) {
      throw Halt.unsupported("reflect on the program");
    }
  }

  static Constructor<?> constructor(Class<?> owner, Member member) {
    for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
      if (Type.getConstructorDescriptor(constructor).equals(member.descriptor())) {
        return constructor;
      }
    }
    throw noSuchMethod(member);
  }

  /** Looks in the class and its superclasses, then in its interfaces. */
  static Method method(Class<?> owner, Member member) {
    Method found = null;
    for (Class<?> type = owner; found == null && type != null; type = type.getSuperclass()) {
      found = among(type.getDeclaredMethods(), member);
    }
    found = found != null ? found : among(owner.getMethods(), member);
    found = found != null ? found : among(Object.class.getMethods(), member);
    if (found == null) {
      throw noSuchMethod(member);
    }
    return found;
  }

  private static @Nullable Method among(Method[] methods, Member member) {
    return Lists.find(
        List.of(methods),
        it ->
            it.getName().equals(member.name())
                && Type.getMethodDescriptor(it).equals(member.descriptor()));
  }

  static NoSuchMethodError noSuchMethod(Member member) {
    return new NoSuchMethodError(member.owner() + "/" + member.name() + member.descriptor());
  }

  static Field field(Class<?> owner, Member member) {
    Field found = among(owner.getFields(), member);
    for (Class<?> type = owner; found == null && type != null; type = type.getSuperclass()) {
      found = among(type.getDeclaredFields(), member);
    }
    if (found == null) {
      throw new NoSuchFieldError(member.name());
    } else if (!found.trySetAccessible()) {
      throw Halt.unsupported("reach the JDK's protected field " + member.name());
    }
    return found;
  }

  private static @Nullable Field among(Field[] fields, Member member) {
    return Lists.find(
        List.of(fields),
        it ->
            it.getName().equals(member.name())
                && it.getType().descriptorString().equals(member.descriptor()));
  }
}
