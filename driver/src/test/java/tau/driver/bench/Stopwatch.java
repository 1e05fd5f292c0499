package tau.driver.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Times whole processes.
 *
 * @param folder an empty folder for the section's files
 */
record Stopwatch(Path folder, int rounds) {
  static final String TAU = "./tau";
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
  static final String JAVAC = Path.of(JAVA).resolveSibling("javac").toString();

  /** The words of a command; paths and numbers stand for their text. */
  static List<String> command(Object... words) {
    return Stream.of(words).map(Object::toString).toList();
  }

  /** Runs a command, which must succeed, and gives what it prints. */
  String run(List<String> command) throws IOException {
    Path output = folder.resolve("stdout");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectOutput(output.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().keySet().removeAll(List.of("MAKEFLAGS", "MAKELEVEL"));
    int status = builder.start().onExit().join().exitValue();
    if (status != 0) {
      throw new IOException(String.join(" ", command) + " exited with status " + status);
    }
    return Files.readString(output);
  }

  /** Each command's median time in seconds. They take turns, and must all print the same. */
  double[] race(List<List<String>> commands) throws IOException {
    String expected = run(commands.get(0));
    double[][] seconds = new double[commands.size()][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < commands.size(); i++) {
        long start = System.nanoTime();
        String printed = run(commands.get(i));
        seconds[i][round] = (System.nanoTime() - start) / 1e9;
        if (!printed.equals(expected)) {
          throw new IOException(commands.get(i) + " and " + commands.get(0) + " disagree");
        }
      }
    }
    return Stream.of(seconds).mapToDouble(Stopwatch::median).toArray();
  }

  /** For processes so short that their times are mostly noise. */
  Stopwatch times(int factor) {
    return new Stopwatch(folder, rounds * factor);
  }

  static double median(double[] values) {
    Arrays.sort(values);
    return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
  }
}
