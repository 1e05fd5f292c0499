package tau.run;

import java.io.IOException;
import tau.codegen.Pipeline;

/** A way to run a program: what {@code tau run --on} chooses. */
public interface Backend {
  /**
   * Runs on the standard streams. A program that fails throws a Crash, and one that exits a Stop.
   */
  void run(Pipeline pipeline, String[] words) throws IOException;
}
