package tau.grader.judge;

import java.io.IOException;
import java.nio.file.Path;
import tau.grader.process.ProcessOutcome;
import tau.grader.process.Sandbox;

/** The compiler under test. Several threads may call it at once. */
public interface Compiler {
  /** Compiles the program at a full path, on a desk that no other call is using. */
  ProcessOutcome compile(Path source, Desk desk) throws IOException;

  /** Where it runs, and so where the programs that it emits must run. */
  default Sandbox sandbox() {
    return Sandbox.NONE;
  }
}
