package tau.runtime;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import tau.Runtime;

/** The method at which a compiled program starts. Whatever goes wrong is thrown as a Stop. */
public final class Entry {
  /** Ends the name of the method that the compiler emits where the entry itself will not do. */
  public static final String ADAPTER_SUFFIX = "$entry";

  private final Method method;

  public Entry(Method method) {
    this.method = method;
  }

  /** Finds the class's adapter, else its {@code main}, else its {@code f}, else its only method. */
  public static Entry find(String className, ClassLoader loader) {
    List<Method> methods = publicStaticMethods(className, loader);
    for (String wanted : List.of(ADAPTER_SUFFIX, "main", "f")) {
      for (Method method : methods) {
        String name = method.getName();
        if (wanted.equals(ADAPTER_SUFFIX) ? name.endsWith(wanted) : name.equals(wanted)) {
          return new Entry(method);
        }
      }
    }
    if (methods.size() != 1) {
      throw Stop.rejected("there is nothing to run: " + className + " has no function main or f");
    }
    return new Entry(methods.get(0));
  }

  private static List<Method> publicStaticMethods(String className, ClassLoader loader) {
    try {
      List<Method> found = new ArrayList<>();
      for (Method method : loader.loadClass(className).getMethods()) {
        if (Modifier.isStatic(method.getModifiers())) {
          found.add(method);
        }
      }
      return found;
    } catch (ClassNotFoundException e) {
      throw Stop.rejected("there is no class " + className + " on the class path");
    } catch (LinkageError e) {
      throw Stop.rejected(
          "the JVM refused " + className + ": " + e + "\n  hint: `tau check` on its .j says why");
    }
  }

  /** Reads the arguments, calls the entry and prints its result. */
  public void run(String[] words) {
    print(call(arguments(words)));
  }

  public Object[] arguments(String[] words) {
    String name = method.getName().replace(ADAPTER_SUFFIX, "").replace("$prime", "'");
    return Arguments.read(name, List.of(method.getParameterTypes()), words);
  }

  /** Calls the entry on a deep stack. Unit comes back as null. */
  public @Nullable Object call(Object[] arguments) {
    method.setAccessible(true);
    Callable<Object> invocation =
        new Callable<>() {
          @Override
          public Object call() throws ReflectiveOperationException {
            return method.invoke(null, arguments);
          }
        };
    try {
      return DeepStack.call(DeepStack.FOR_PROGRAMS, invocation);
    } catch (ExecutionException e) {
      Throwable thrown = unwrap(e);
      throw thrown instanceof Stop stop
          ? stop
          : Crash.of(thrown, method.getDeclaringClass().getClassLoader());
    }
  }

  private static Throwable unwrap(Throwable thrown) {
    boolean wrapper =
        thrown instanceof ExecutionException
            || thrown instanceof InvocationTargetException
            || thrown instanceof ExceptionInInitializerError;
    Throwable cause = thrown.getCause();
    return wrapper && cause != null ? unwrap(cause) : thrown;
  }

  /** Prints a result, unless it is Unit, and ends the output. */
  public static void print(@Nullable Object result) {
    if (result instanceof Double number) {
      Runtime.print(number);
    } else if (result != null) {
      Runtime.print(result.toString());
    }
    Output.finish();
  }
}
