package tau.explorer;

import static java.util.Objects.requireNonNull;
import static org.junit.Assert.assertEquals;

import java.io.InputStream;
import java.util.List;
import org.junit.Test;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.host.FileHost;
import tau.runtime.RuntimeClasses;
import tau.source.Source;
import tau.workbench.link.ClassPath;

/** What the page for a student's compiler says of its code, and how that is tied to the source. */
public class CompilerComparisonTest {
  private static final String SOURCE = "fun main() = {\n  print(1);\n  print(2)\n}";

  private static String print(int number) {
    return "ldc " + number + "\ninvokestatic tau/Runtime/print(I)V\n";
  }

  /** {@code body} is that of their {@code main}; if it is empty, their compiler failed. */
  private static PageContents explore(String source, String body) {
    String jasmin =
        ".class public Tau\n.super java/lang/Object\n.method public static main()V\n"
            + (".limit stack 2\n" + body + "return\n.end method\n");
    List<Source> listings = body.isEmpty() ? List.of() : List.of(Source.of("Tau.j", jasmin));
    Exploration exploration =
        CompilerExplorer.explore(
            new Pipeline(Source.of("t.tau", source), FileHost.DEFAULT, Settings.DEFAULT),
            new CompilerOutput(listings, "exited with status 1", ""),
            new ClassPath(List.of(), RuntimeClasses.all()),
            new RunRecorder(List.of(), InputStream::nullInputStream, 20));
    return (PageContents) exploration.page().contents();
  }

  private static void assertVerdict(String expected, int step, String source, String body) {
    CompilerComparison comparison = requireNonNull(explore(source, body).comparison);
    assertEquals(expected, (comparison.agrees() ? "" : "! ") + comparison.verdict());
    assertEquals(step, comparison.step());
  }

  @Test
  public void theFirstDifferenceIsFoundWithItsStep() {
    assertVerdict("Your code prints what ours does.", -1, SOURCE, print(1) + print(2));
    String line = "! Line %d of the output should be %s, but is %s.";
    assertVerdict(line.formatted(2, "\"2\"", "\"22\""), 3, SOURCE, print(1) + print(22));
    assertVerdict(line.formatted(2, "\"2\"", "nothing"), 3, SOURCE, print(1));
    assertVerdict(line.formatted(3, "nothing", "\"3\""), 5, SOURCE, print(1) + print(2) + print(3));
  }

  @Test
  public void theEndingCountsToo() {
    assertVerdict(
        "! The outputs agree, but your code fails (division by zero), and ours ends with status 0.",
        7,
        SOURCE,
        print(1) + print(2) + "iconst_1\niconst_0\nidiv\npop\n");
  }

  @Test
  public void whatFollowsTheRecordingIsComparedToo() {
    String slow = "nop\n".repeat(30);
    assertVerdict("Your code prints what ours does.", -1, SOURCE, print(1) + slow + print(2));
    assertVerdict(
        "! Line 2 of the output should be \"2\", but is \"3\"; --max-steps 35 records that far.",
        -1,
        SOURCE,
        print(1) + slow + print(3));
    assertVerdict(
        "! Your code is still running after 20,000,000 steps, where ours ends after 5.",
        -1,
        SOURCE,
        print(1) + "Spin:\niconst_0\nifeq Spin\n");
  }

  @Test
  public void eitherCompilerMayGiveNothingToRun() {
    assertVerdict("! Your compiler exited with status 1, and gave no Jasmin.", -1, SOURCE, "");
    assertVerdict("! Your Jasmin has errors, so it cannot run.", -1, SOURCE, "iadd\n");
    assertVerdict("! Tau rejects this program, but your compiler accepted it.", -1, ")", "nop\n");
    assertVerdict("Tau rejects this program, and your compiler exited with status 1.", -1, ")", "");
  }

  @Test
  public void anInstructionBelongsToItsLineOrElseToItsFunction() {
    PageContents contents = explore(SOURCE, "nop\n.line 3\nnop\n.line 99\n");
    assertEquals(
        List.of(0, SOURCE.indexOf("print(2)"), 0),
        requireNonNull(contents.code).methods().get(0).instructions().stream()
            .map(Bytecode.PlacedInstruction::start)
            .toList());
  }
}
