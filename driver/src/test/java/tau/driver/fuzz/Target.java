package tau.driver.fuzz;

import java.util.ArrayList;
import java.util.List;
import tau.driver.Backend;
import tau.driver.Invocation;
import tau.driver.Usage;

/** A back end, with or without the optimiser, that must agree with the reference interpreter. */
record Target(String name, Backend backend, boolean optimised) {
  private static final String OPTIMISED = "-O";

  /** Whatever {@code tau run --on} offers, plain and optimised; but not C, which is slow to build. */
  static List<Target> all() {
    List<Target> all = new ArrayList<>();
    for (String name : Backend.NAMES) {
      if (!name.equals("interpreter") && !name.equals("c")) {
        all.addAll(List.of(named(name), named(name + OPTIMISED)));
      }
    }
    return all;
  }

  /** Such as {@code jvm} or {@code jvm-O}. */
  static Target named(String name) {
    Invocation none = Invocation.parse(new Usage("run", "", "", List.of()), List.of());
    Backend backend = Backend.named(name.replace(OPTIMISED, ""), none);
    return new Target(name, backend, name.endsWith(OPTIMISED));
  }
}
