package tau.grader.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A test as the grader sets it.
 *
 * @param original the file of a test in any language, which is handed over under its own name
 * @param budget present if the test is scored by instructions executed
 */
public record Exercise(
    String name,
    TestCase test,
    Optional<Path> original,
    Optional<Budget> budget,
    Protocol protocol) {
  /** Tells a compiler nothing about what the test is for. */
  static final String NEUTRAL_NAME = "program.tau";

  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  public static Exercise of(String name, TestCase test) {
    return new Exercise(name, test, Optional.empty(), Optional.empty(), Protocol.DEFAULT);
  }

  /** Whether a command that turns down every program would pass. */
  public boolean expectsRefusal() {
    boolean fails = test.runs().stream().allMatch(run -> run.failure().isPresent());
    return test.mustBeRejected() || (protocol.phase() == Phase.INTERPRET && fails);
  }

  /** Whether the labs' contract holds in full: Jasmin on standard output, errors with a line. */
  public boolean isTau() {
    return original.isEmpty();
  }

  public String fileName() {
    return original.map(file -> String.valueOf(file.getFileName())).orElse(NEUTRAL_NAME);
  }

  /** The class in which to look for the entry first. */
  public String mainClass() {
    return original.map(Exercise::baseName).orElse("Tau");
  }

  /** Writes the copy that a compiler sees, and gives its path. */
  public Path copyInto(Path folder) throws IOException {
    Path copy = folder.resolve(fileName());
    // What is there may be a link that a compiler made.
    Files.deleteIfExists(copy);
    if (isTau()) {
      return Files.writeString(copy, test.program(), CREATE_NEW);
    }
    // One character for each byte, since the encoding of another language is not ours to choose.
    String bytes = TestReader.withLineFeeds(Files.readString(original.get(), ISO_8859_1));
    int start = bytes.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    return Files.writeString(copy, bytes.substring(start), ISO_8859_1, CREATE_NEW);
  }

  static String baseName(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
  }
}
