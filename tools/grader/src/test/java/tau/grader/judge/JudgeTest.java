package tau.grader.judge;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static tau.grader.judge.Samples.function;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.AfterClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.Limits;
import tau.grader.process.ProcessOutcome;
import tau.grader.suite.Exercise;
import tau.grader.suite.TestReader;
import tau.source.Source;

/** Each way to pass and fail a test. One worker serves them all, as it does a student's tests. */
public class JudgeTest {
  private static final Limits LIMITS = new Limits(Duration.ofSeconds(30), 64, 1);
  private static final Panel PANEL = new Panel(Samples.COPYING, List.of(), LIMITS);
  private static final String PRINT = "invokestatic tau/Runtime/print(I)V";
  private static final String OUT = "getstatic java/lang/System/out Ljava/io/PrintStream;";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @AfterClass
  public static void dismiss() {
    PANEL.close();
  }

  private Verdict judge(Panel panel, String text) throws IOException {
    Exercise exercise = Exercise.of("t", TestReader.read(Source.of("t.tau", text)));
    Evidence evidence = new Evidence(folder.getRoot().toPath(), Path.of("kept"));
    return panel.judge(exercise, evidence.withCompiler(List.of("python3", "c.py")));
  }

  /** Runs the instructions on the argument 7. */
  private Verdict run(String expectations, String... instructions) throws IOException {
    return judge(PANEL, function(instructions) + "// args: 7\n" + expectations);
  }

  private void assertStillWorks() throws IOException {
    assertEquals("", judge(PANEL, Samples.doubling(21)).reason());
  }

  @Test
  public void aWrongOutputIsExplainedAndItsFilesAreKeptUntilItPasses() throws IOException {
    Verdict verdict =
        run("// input: 5\n// expect: 7\n// expect: 9", "iload_0", PRINT, "iconst_3", "ireturn");
    assertEquals("expected \"9\" on line 2 but got \"3\"", verdict.reason());
    assertTrue(
        verdict.detail(),
        verdict
            .detail()
            .endsWith(
                """
                expected output:
                    7
                  > 9
                actual output:
                    7
                  > 3
                step through it:
                    tau debug --input kept/input.txt kept/Tau.j 7
                see it in a browser:
                    tau explore --compiler "python3 c.py" --input kept/input.txt kept/program.tau 7
                kept in kept/why.txt
                """));
    Path kept = folder.getRoot().toPath().resolve("kept");
    assertEquals(
        Files.readString(kept.resolve("program.tau")), Files.readString(kept.resolve("Tau.j")));
    assertStillWorks();
    assertFalse(Files.exists(kept));
  }

  @Test
  public void aRunMustFailWhereTheTestSaysSoAndNowhereElse() throws IOException {
    String[] dividing = {"iload_0", PRINT, "iload_0", "iconst_0", "idiv", "ireturn"};
    assertTrue(run("// expect: 7\n// fails", dividing).passed());
    assertEquals(Kind.WRONG_OUTPUT, run("// fails", dividing).kind());
    assertEquals("the program failed: division by zero", run("// expect: 7", dividing).reason());
    assertEquals(
        "the program ended normally, but should have failed",
        run("// expect: 7\n// fails", "iload_0", "ireturn").reason());
  }

  @Test
  public void badCodeIsNoProperFailureAndIsShownAtItsLine() throws IOException {
    for (String bad : List.of("iadd", "iplus", "invokestatic tau/Runtime/prnt(I)I")) {
      Verdict verdict = run("// fails", "iload_0", bad, "ireturn");
      assertEquals(bad, Kind.INVALID_CODE, verdict.kind());
      assertTrue(verdict.detail(), verdict.detail().contains("kept/Tau.j:8:"));
    }
  }

  @Test
  public void aDebuggingLineIsToldFromASlipInTheJasmin() throws IOException {
    String advice =
        " of standard output is not Jasmin; if it is a message, print it to standard error";
    assertEquals("line 1" + advice, judge(PANEL, "parsed\n" + Samples.doubling(1)).reason());
    assertEquals("line 8" + advice, run("", "iload_0", "visiting Add(x, 1)", "ireturn").reason());
    assertTrue(run("", "iload_0", "iplus", "ireturn").reason().startsWith("the Jasmin is wrong"));
  }

  @Test
  public void aCrashIsShownFromItsFirstLine() throws IOException {
    String trace = "Exception in thread \"main\" java.lang.Error: no\n" + "\tat A.b\n".repeat(99);
    Compiler crashing =
        (source, desk) -> ProcessOutcome.exited(1, "", "chatter\n".repeat(50) + trace);
    try (Panel panel = new Panel(crashing, List.of(), LIMITS)) {
      Verdict verdict = judge(panel, "");
      assertEquals("the compiler crashed: Error: no", verdict.reason());
      assertTrue(verdict.detail(), verdict.detail().contains("... 50 lines\n    Exception in"));
    }
  }

  @Test
  public void noStateReachesTheNextRun() throws IOException {
    String twice = "// expect: 1\n// args: 7\n// expect: 1";
    String field = "Tau/n I";
    assertTrue(
        run(twice, "getstatic " + field, "iconst_1", "iadd", "dup", "putstatic " + field, "ireturn")
            .passed());
    String text = "Ljava/lang/String;";
    Verdict property =
        run(
            twice,
            "ldc \"seen\"",
            "dup",
            "invokestatic java/lang/System/setProperty(" + text + text + ")" + text,
            "ifnull Fresh",
            "iconst_0",
            "ireturn",
            "Fresh:",
            "iconst_1",
            "ireturn");
    assertEquals("", property.reason());
    run("", OUT, "invokevirtual java/io/PrintStream/close()V", "iconst_1", "ireturn");
    assertStillWorks();
  }

  @Test
  public void exitingFloodingAndEatingMemoryEachCostOneTest() throws IOException {
    String[] exiting = {
      "iload_0", PRINT, "iconst_3", "invokestatic java/lang/System/exit(I)V", "iload_0", "ireturn"
    };
    assertEquals("the program called System.exit(3)", run("// expect: 7", exiting).reason());
    assertTrue(run("// expect: 7\n// fails", exiting).passed());
    assertEquals(
        "the program printed more than 1 MB",
        run("// fails", "Again:", "ldc 1234567890", PRINT, "goto Again").reason());
    assertEquals(
        "the program failed: out of memory",
        run("", "ldc 100000000", "newarray long", "arraylength", "ireturn").reason());
    assertStillWorks();
  }

  @Test
  public void aRunLastsAsLongAsItsThreads() throws IOException {
    String late =
        """
        .class Late
        .super java/lang/Thread
        .method <init>()V
        aload_0
        invokespecial java/lang/Thread/<init>()V
        return
        .end method
        .method public run()V
        .limit stack 2
        ldc2_w 50
        invokestatic java/lang/Thread/sleep(J)V
        iconst_1
        invokestatic tau/Runtime/print(I)V
        return
        .end method
        // expect: 7
        // expect: 1
        """;
    String make = "new Late\ndup\ninvokespecial Late/<init>()V";
    assertEquals("", run(late, make, "invokevirtual Late/start()V", "iload_0", "ireturn").reason());
  }

  @Test
  public void anEndlessProgramIsStopped() throws IOException {
    Limits brief = new Limits(Duration.ofMillis(300), 64, 1);
    try (Panel panel = new Panel(Samples.COPYING, List.of(), brief)) {
      Verdict verdict = judge(panel, function("Again:", "goto Again") + "// args: 1\n// fails");
      assertEquals("the program did not finish in 0.3 s", verdict.reason());
    }
  }

  private String answer(int status, String errors) throws IOException {
    Compiler compiler =
        (source, desk) -> {
          assertEquals("one\ntwo\nthree\n", Files.readString(source));
          return ProcessOutcome.exited(status, "", errors.replace("FILE", source.toString()));
        };
    try (Panel panel = new Panel(compiler, List.of(), LIMITS)) {
      return judge(panel, "one\r\ntwo // error: why\r\nthree // error\r\n").reason();
    }
  }

  @Test
  public void aRejectionNeedsItsStatusAndOneOfItsLines() throws IOException {
    assertEquals("", answer(1, "FILE:2: no"));
    assertEquals("", answer(1, "Picked up JAVA_TOOL_OPTIONS: -Xss1m\nprogram.tau:3:9: no"));
    assertEquals("the compiler reported line 23, not line 2 or 3", answer(1, "FILE:23: no"));
    assertEquals("the compiler accepted a program that has an error on line 2 or 3", answer(0, ""));
    assertEquals(
        "the compiler exited with status 2, but an error has status 1", answer(2, "FILE:2: no"));
    assertEquals(
        "the first line on standard error does not start with FILE:LINE:",
        answer(1, "oh\nFILE:2: no"));
    assertEquals(
        "where it should report an error, the compiler crashed: NullPointerException",
        answer(1, "Exception in thread \"main\" java.lang.NullPointerException"));
  }
}
