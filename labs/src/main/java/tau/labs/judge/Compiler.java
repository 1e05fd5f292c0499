package tau.labs.judge;

import java.io.IOException;
import java.nio.file.Path;
import tau.labs.process.Outcome;

/** The compiler under test. Several threads may call it at once. */
public interface Compiler {
  /**
   * @param source the program's full path, alone in its folder
   * @param desk a folder for this call alone
   */
  Outcome compile(Path source, Path desk) throws IOException;
}
