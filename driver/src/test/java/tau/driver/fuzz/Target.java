package tau.driver.fuzz;

import java.util.ArrayList;
import java.util.List;
import tau.driver.Pipeline;
import tau.driver.c.CheckedC;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.driver.run.Backend;
import tau.driver.run.OnC;
import tau.source.Rejection;

/** A back end, with or without the optimiser, that must agree with the reference interpreter. */
record Target(String name, Backend backend, boolean optimised) {
  private static final String OPTIMISED = "-O";
  private static final Backend JVM = new RememberingJvm();

  /**
   * Whatever {@code tau run --on} offers, plain and optimised; but not C, which is slow to build.
   */
  static List<Target> all() {
    List<Target> all = new ArrayList<>();
    for (String name : Backend.NAMES) {
      if (!name.equals("interpreter") && !name.equals("c")) {
        all.addAll(List.of(named(name), named(name + OPTIMISED)));
      }
    }
    return all;
  }

  /**
   * Such as {@code jvm} or {@code jvm-O}; C is {@code c}, {@code c-sanitized} or {@code
   * c-stressed}.
   */
  static Target named(String name) {
    Invocation none = Invocation.parse(new Usage("run", "", "", List.of()), List.of());
    Backend backend =
        switch (name.replace(OPTIMISED, "")) {
          case "jvm" -> JVM;
          case "c" -> CheckedC.PLAIN.backend();
          case "c-sanitized" -> CheckedC.SANITIZED.backend();
          case "c-stressed" -> CheckedC.STRESSED.backend();
          default -> Backend.named(name.replace(OPTIMISED, ""), none);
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
      (isC() ? pipeline.c : pipeline.classes).get();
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
