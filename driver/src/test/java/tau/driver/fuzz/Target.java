package tau.driver.fuzz;

import java.util.List;
import java.util.stream.Stream;
import tau.codegen.Pipeline;
import tau.driver.c.CheckedC;
import tau.host.FileHost;
import tau.run.Backend;
import tau.run.OnC;
import tau.run.OnInterpreter;
import tau.run.OnVm;
import tau.source.Rejection;
import tau.vm.Machine;

/** A back end, with or without the optimiser, that must agree with the reference interpreter. */
record Target(String name, Backend backend, boolean optimised) {
  private static final String OPTIMISED = "-O";
  private static final Backend JVM = new RememberingJvm();

  /**
   * Whatever {@code tau run --on} offers, plain and optimised; but not C, which is slow to build.
   */
  static List<Target> all() {
    return Stream.of("jvm", "jvm-O", "vm", "vm-O").map(Target::named).toList();
  }

  /**
   * Such as {@code jvm} or {@code jvm-O}; C is {@code c}, {@code c-sanitized} or {@code
   * c-stressed}.
   */
  static Target named(String name) {
    Backend backend =
        switch (name.replace(OPTIMISED, "")) {
          case "jvm" -> JVM;
          case "c" -> CheckedC.PLAIN.backend();
          case "c-sanitized" -> CheckedC.SANITIZED.backend();
          case "c-stressed" -> CheckedC.STRESSED.backend();
          case "vm" -> new OnVm(FileHost.DEFAULT.classPath(), false, Machine.NO_LIMIT);
          case "interpreter" -> new OnInterpreter(FileHost.DEFAULT.classPath());
          default -> throw new IllegalArgumentException("there is no back end " + name);
        };
    return new Target(name, backend, name.endsWith(OPTIMISED));
  }

  boolean isC() {
    return backend instanceof OnC;
  }

  /**
   * False if copies of generic functions pass the limit on a type's size; and for C and a program
   * with Num or an extern, which damage to its text can bring in.
   */
  boolean takes(Pipeline pipeline) {
    try {
      if (isC()) {
        pipeline.c();
      } else {
        pipeline.classes();
      }
      return true;
    } catch (Rejection rejection) {
      String message = rejection.getMessage();
      if (message.contains("a type here has more than")
          || (isC() && message.contains("needs the JVM"))) {
        return false;
      }
      throw rejection;
    }
  }
}
