package tau.vm;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;
import tau.jasmin.print.Syntax;

/** Makes an exception speak of the program rather than of the VM that runs it. */
final class Faults {
  private static final String VM_PACKAGE = Faults.class.getPackageName() + ".";

  private Faults() {}

  /**
   * A new exception for the step at which the interpreter failed. The original's message names the
   * interpreter's variables, or is missing once HotSpot has compiled the loop.
   */
  static RuntimeException reworded(RuntimeException thrown, CallStack stack) {
    VmStep step = stack.step();
    if (thrown instanceof ArithmeticException) {
      return new ArithmeticException("/ by zero");
    } else if (thrown instanceof NullPointerException) {
      return nullOperand(step);
    } else if (thrown instanceof ArrayIndexOutOfBoundsException) {
      boolean store = step.site.instruction().opcode().pushes().isEmpty();
      long index = store ? stack.values[stack.base + step.x] : stack.topValue();
      int length = Array.getLength(stack.firstReference());
      return new ArrayIndexOutOfBoundsException(
          "Index " + index + " out of bounds for length " + length);
    } else if (thrown instanceof ArrayStoreException) {
      return new ArrayStoreException(className(stack.topReference()));
    } else if (thrown instanceof ClassCastException) {
      String found = className(stack.topReference());
      return new ClassCastException(
          "class " + found + " cannot be cast to class " + step.type.getName());
    }
    return thrown;
  }

  static NullPointerException nullOperand(VmStep step) {
    return new NullPointerException(Syntax.of(step.site.instruction()) + " was given null");
  }

  /** Its class and message. One of the program's may have its own getMessage, which is not run. */
  static String describe(Throwable thrown) {
    Instance own = Instance.of(thrown);
    boolean safe = own == null || own.type.overriding("getMessage()Ljava/lang/String;") == null;
    String message = safe ? thrown.getMessage() : null;
    String name = Descriptors.inWords(thrown.getClass().descriptorString());
    return name + (message == null ? "" : ": " + message.replaceAll("\\p{Cntrl}", " "));
  }

  private static String className(@Nullable Object object) {
    return Objects.requireNonNull(object).getClass().getName();
  }

  /** Puts the program's calls in place of the VM's in a stack trace, unless that has been done. */
  static <T extends Throwable> T located(T thrown, CallStack stack) {
    List<StackTraceElement> trace = new ArrayList<>();
    for (StackTraceElement element : thrown.getStackTrace()) {
      if (element.getClassName().startsWith(VM_PACKAGE)) {
        addCalls(trace, stack.sites(), thrown);
        thrown.setStackTrace(trace.toArray(new StackTraceElement[0]));
        if (thrown.getCause() != null) {
          located(thrown.getCause(), stack);
        }
        break;
      } else if (!element.getClassName().contains(".reflect.")) {
        trace.add(element);
      }
    }
    return thrown;
  }

  /** The JVM leaves out the constructors of the exception itself. */
  private static void addCalls(List<StackTraceElement> trace, List<Site> sites, Throwable thrown) {
    Instance own = Instance.of(thrown);
    for (Site site : sites) {
      boolean constructing =
          trace.isEmpty()
              && own != null
              && site.method().isConstructor()
              && own.type.isBelow(site.method.owner);
      if (!constructing) {
        trace.add(site.traceElement());
      }
    }
  }
}
