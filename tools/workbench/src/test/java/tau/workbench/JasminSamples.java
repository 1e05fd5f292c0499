package tau.workbench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tau.source.Fix;

/**
 * The Jasmin files that the tests share: faulty ones, each one repaired, and awkward valid ones.
 */
public final class JasminSamples {
  public static final Path FAULTS = Path.of("tools/workbench/src/test/resources/faults");

  private JasminSamples() {}

  public static List<Path> correct() throws IOException {
    List<Path> files = new ArrayList<>(in(FAULTS.resolve("fixed")));
    files.addAll(in(FAULTS.resolve("valid")));
    return files;
  }

  public static String fixed(String text, Fix fix) {
    StringBuilder result = new StringBuilder(text);
    fix.edits().stream()
        .sorted(Comparator.comparingInt(edit -> -edit.span().start()))
        .forEach(edit -> result.replace(edit.span().start(), edit.span().end(), edit.text()));
    return result.toString();
  }

  public static List<Path> in(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".j")).sorted().toList();
    }
  }
}
