package tau.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import tau.runtime.Stop;

/** Keeps a command's output from replacing what the user wrote. */
public final class OutputFiles {
  private static final List<String> SOURCES =
      List.of(
          ".tau", ".j", ".jasmin", ".cup", ".flex", ".jflex", ".lex", ".cf", ".java", ".c",
          ".conf");

  private OutputFiles() {}

  /**
   * Refuses a file that is one of the inputs or any source, under its own name or through a link.
   */
  public static Path require(Path output, Collection<Path> inputs) throws IOException {
    if (!Files.isRegularFile(output)) {
      return output;
    }
    for (Path input : inputs) {
      if (Files.exists(input) && Files.isSameFile(output, input)) {
        throw refusal("the output would overwrite " + input);
      }
    }
    String name = output.toRealPath().toString().toLowerCase(Locale.ROOT);
    if (SOURCES.stream().anyMatch(name::endsWith)) {
      throw refusal("the output would overwrite the source file " + output);
    }
    return output;
  }

  private static Stop refusal(String problem) {
    return Stop.usage(problem + "\n  hint: name another file for the output");
  }
}
