package tau.grader.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import tau.grader.process.Folders;
import tau.runtime.Stop;
import tau.util.Lists;

/** Finds the course that comes with the toolkit: {@code labs/N-name/tests/NAME.tau}. */
public final class Labs {
  public static final int COUNT = 9;

  /** The lab that is scored by instructions executed. */
  public static final int OPTIMISATION = 9;

  private Labs() {}

  /** The folder {@code labs} of the checkout or distribution. It may be read-only. */
  public static Path home() {
    return Path.of(System.getProperty("tau.home", "")).resolve("labs");
  }

  /** The folder of a lab, which holds its handout and {@code tests}. */
  public static Path folder(int lab) throws IOException {
    return Folders.visibleEntries(home()).stream()
        .filter(folder -> folder.getFileName().toString().startsWith(lab + "-"))
        .findFirst()
        .orElseThrow(() -> Stop.rejected("there is no lab " + lab + " in " + home()));
  }

  /** The test files of one lab, by name. */
  public static List<Path> tests(int lab) throws IOException {
    return programsIn(folder(lab).resolve("tests"));
  }

  /** The Tau files directly in a folder, by name. */
  public static List<Path> programsIn(Path folder) throws IOException {
    return Lists.filter(Folders.visibleEntries(folder), file -> file.toString().endsWith(".tau"));
  }
}
