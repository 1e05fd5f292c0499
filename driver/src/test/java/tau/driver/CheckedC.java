package tau.driver;

import static org.junit.Assume.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import tau.runtime.Stop;

/** The ways in which tests run a program as C. In each, a warning is an error. */
public enum CheckedC {
  /** As a user builds it. */
  PLAIN(Map.of()),
  SANITIZED(Map.of()),
  /** Sanitized, and collecting at every allocation. */
  STRESSED(Map.of("TAU_GC_STRESS", "1"));

  private final Map<String, String> environment;

  CheckedC(Map<String, String> environment) {
    this.environment = environment;
  }

  public OnC backend() {
    return new OnC(compiler(), environment);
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
    try (Workshop workshop = new Workshop()) {
      Path source = Files.writeString(workshop.file("empty.c"), "int main(void) { return 0; }\n");
      compiler().compile(source, workshop.file("empty"));
    } catch (Stop missing) {
      assumeTrue(missing.getMessage(), System.getenv("CI") != null);
      throw missing;
    }
  }
}
