package tau.driver.c;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tau.driver.Outcome;

/** A program built through C once, to be run many times. */
record Executable(Path file, Map<String, String> environment) {
  static Executable of(String c, CheckedC way, Path folder) throws IOException {
    Path file = folder.resolve("Tau");
    way.compiler().compile(Files.writeString(folder.resolve("Tau.c"), c), file);
    return new Executable(file, way.environment());
  }

  Executable with(String variable, String value) {
    return new Executable(file, Map.of(variable, value));
  }

  Outcome run(String input, List<String> words) throws IOException {
    ProcessBuilder process = new ProcessBuilder(file.toString());
    process.command().addAll(words);
    process.environment().putAll(environment);
    process.redirectInput(Files.writeString(file.resolveSibling("input"), input).toFile());
    return Outcome.of(process);
  }

  Outcome run(String... words) throws IOException {
    return run("", List.of(words));
  }
}
