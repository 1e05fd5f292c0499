package tau.driver.bench;

import java.io.IOException;

/** One table of {@code make bench}. */
interface Section {
  /** What {@code make bench ONLY=...} calls it. */
  String name();

  /** Measures, and prints the table. */
  void run(Stopwatch watch) throws IOException;
}
