package tau.grader.judge;

import java.io.IOException;
import java.nio.file.Path;
import tau.grader.process.Outcome;

/** The compiler under test. Several threads may call it at once. */
public interface Compiler {
  /** Compiles the program at a full path, on a desk that no other call is using. */
  Outcome compile(Path source, Desk desk) throws IOException;
}
