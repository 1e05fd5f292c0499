package tau.grader.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tau.grader.process.ProcessOutcome;

/** Tests whose source is already Jasmin, so that a compiler for them need only copy it. */
public final class Samples {
  public static final Compiler COPYING =
      (source, desk) -> ProcessOutcome.exited(0, Files.readString(source), "");

  private Samples() {}

  /** The class Tau, with a field {@code n}; the instructions of its {@code f} start on line 7. */
  public static String function(String... instructions) {
    return """
        .class public Tau
        .super java/lang/Object
        .field static n I
        .method public static f(I)I
        .limit stack 4
        .limit locals 2
        """
        + String.join("\n", instructions)
        + "\n.end method\n";
  }

  /** A test that doubles its argument. */
  public static String doubling(int argument) {
    return function("iload_0", "iconst_2", "imul", "ireturn")
        + ("// args: " + argument + "\n// expect: " + 2 * argument + "\n");
  }

  public static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    return Files.writeString(file, text);
  }
}
