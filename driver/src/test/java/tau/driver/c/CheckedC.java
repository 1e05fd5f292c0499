package tau.driver.c;

import static org.junit.Assume.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import tau.run.CCompiler;
import tau.run.OnC;
import tau.runtime.Stop;

/** The ways in which tests run a program as C. In each, a warning is an error. */
public enum CheckedC {
  /** As a user builds it. */
  PLAIN,
  SANITIZED,
  /** Sanitized, and collecting at every allocation. */
  STRESSED;

  public OnC backend() {
    return new OnC(compiler(), environment());
  }

  Map<String, String> environment() {
    return this == STRESSED ? Map.of("TAU_GC_STRESS", "1") : Map.of();
  }

  public CCompiler compiler() {
    CCompiler strict = CCompiler.usual().with("-std=c11", "-Wall", "-Wextra", "-Werror");
    return this == PLAIN
        ? strict
        : strict.with(
            "-O0", "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all");
  }

  /** Skips the test on a machine that cannot build C this way, unless that machine is CI. */
  public void assumeAvailable() throws IOException {
    Path source = Files.createTempFile("tau", ".c");
    Path executable = Path.of(source + ".out");
    try {
      compiler().compile(Files.writeString(source, "int main(void) { return 0; }\n"), executable);
    } catch (Stop missing) {
      assumeTrue(missing.getMessage(), System.getenv("CI") != null);
      throw missing;
    } finally {
      Files.delete(source);
      Files.deleteIfExists(executable);
    }
  }
}
