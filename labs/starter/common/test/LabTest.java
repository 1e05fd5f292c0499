import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.DisableOnDebug;
import org.junit.rules.TestRule;
import org.junit.rules.Timeout;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** The labs' suites, a test for each program. Your compiler runs here, so breakpoints work. */
@RunWith(Parameterized.class)
public class LabTest {
  /** The lab that you are working on. The earlier ones run too. */
  private static final int LAB = Integer.getInteger("lab", 1);

  @Rule public final TestRule timeout = new DisableOnDebug(Timeout.seconds(20));

  private final String program;

  public LabTest(String name) throws IOException {
    program = Files.readString(Path.of("labs", name.replace("/", "/tests/") + ".tau"));
  }

  /** Such as {@code 1-arithmetic/03-add}. */
  @Parameterized.Parameters(name = "{0}")
  public static List<String> names() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("labs"))) {
      return files.filter(file -> file.toString().endsWith(".tau"))
          .map(file -> file.getName(1) + "/" + file.getFileName().toString().replace(".tau", ""))
          .filter(name -> name.charAt(0) - '0' <= LAB)
          .sorted()
          .toList();
    }
  }

  @Test
  public void test() throws Exception {
    List<String> lines = program.lines().toList();
    List<Integer> marked =
        IntStream.rangeClosed(1, lines.size())
            .filter(number -> lines.get(number - 1).matches(".*// error(:.*)?"))
            .boxed()
            .toList();
    if (!marked.isEmpty()) {
      int line = Programs.errorLine(program);
      assertTrue("rejected at line " + line + ", not at " + marked, marked.contains(line));
      return;
    }
    Programs.compile(program);
    List<String> parts = List.of(program.split("(?m)^(?=// args:)"));
    for (String run : parts.subList(parts.size() == 1 ? 0 : 1, parts.size())) check(run);
  }

  /** Checks one run, from the comments that describe it. */
  private static void check(String run) throws Exception {
    List<String> arguments =
        Pattern.compile("\"([^\"]*)\"|\\S+").matcher(comments(run, "args")).results()
            .map(word -> word.group(1) != null ? word.group(1) : word.group())
            .toList();
    Programs.Outcome outcome = Programs.execute(arguments, comments(run, "input"));
    String context = "with the arguments " + arguments + ", ";
    boolean mustFail = run.contains("// fails");
    assertTrue(
        context + outcome.failure().orElse("the run must fail"),
        mustFail == outcome.failure().isPresent());
    assertEquals(context, comments(run, "expect"), outcome.output().replace("\r\n", "\n"));
  }

  /** The text of the comments of one kind, a line each. */
  private static String comments(String run, String kind) {
    return Pattern.compile("(?m)^// " + kind + ": ?(.*)").matcher(run).results()
        .map(comment -> comment.group(1) + "\n")
        .collect(Collectors.joining());
  }
}
