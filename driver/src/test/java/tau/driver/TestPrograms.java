package tau.driver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tau.grader.suite.TestCase;
import tau.grader.suite.TestReader;

/** Finds the programs that say what they print. A file that says nothing is only imported. */
public final class TestPrograms {
  private TestPrograms() {}

  public static List<TestCase> examples() {
    return in("examples").filter(test -> !test.source().name().contains("selfhost")).toList();
  }

  public static List<TestCase> all() {
    return Stream.concat(examples().stream(), in("driver/src/test/tau")).toList();
  }

  private static Stream<TestCase> in(String folder) {
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      return files
          .filter(file -> file.toString().endsWith(".tau"))
          .sorted()
          .map(TestReader::read)
          .filter(test -> !test.program().equals(test.source().text()))
          .toList()
          .stream();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
