package tau.driver;

import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.io.File;
import java.util.stream.Stream;

/** Programs outside the toolkit that some tests need. */
public final class Tools {
  private Tools() {}

  public static boolean isInstalled(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(folder -> new File(folder, program).canExecute());
  }

  /** Skips the test if the program is missing, except in CI, where that is a failure. */
  public static void require(String program) {
    boolean found = isInstalled(program);
    assertTrue(program + " must be installed in CI", found || System.getenv("CI") == null);
    assumeTrue(program + " is not installed", found);
  }
}
