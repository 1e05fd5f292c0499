package tau.driver.run;

import java.io.IOException;
import java.util.List;
import tau.driver.Pipeline;
import tau.driver.cli.Invocation;

/** A way to run a program: what {@code tau run --on} chooses. */
public interface Backend {
  List<String> NAMES = List.of("jvm", "vm", "interpreter", "c");

  /**
   * Runs on the standard streams. A program that fails throws a Crash, and one that exits a Stop.
   */
  void run(Pipeline pipeline, String[] words) throws IOException;

  static Backend named(String name, Invocation invocation) {
    return switch (name) {
      case "jvm" -> new OnJvm();
      case "vm" -> OnVm.of(invocation);
      case "interpreter" -> new OnInterpreter();
      case "c" -> new OnC();
      default ->
          throw invocation.misuse("--on takes " + String.join(", ", NAMES) + ", not " + name);
    };
  }
}
