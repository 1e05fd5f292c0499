package tau.grader.grading;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static tau.grader.judge.Samples.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.judge.Compiler;
import tau.grader.judge.Evidence;
import tau.grader.judge.Samples;
import tau.grader.judge.Verdict;
import tau.grader.process.Ending;
import tau.grader.process.ProcessOutcome;
import tau.grader.report.SuiteResult;
import tau.grader.suite.Suite;
import tau.grader.suite.SuiteLayout;
import tau.jasmin.assemble.Assembler;

/** The rules that hold over a whole suite, and suites in other languages. */
public class ExaminerTest {
  private static final ProcessOutcome TIMED_OUT =
      ProcessOutcome.stopped(
          Ending.TIMED_OUT, LabSettings.DEFAULTS.limits(Key.COMPILE_SECONDS), "", "");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path at(String name) {
    return folder.getRoot().toPath().resolve(name);
  }

  private SuiteResult examine(Compiler compiler, LabSettings settings, int lanes)
      throws IOException {
    try (Examiner examiner = new Examiner(compiler, settings, lanes, new Turns())) {
      Evidence failures = new Evidence(at(""), Path.of("failures"));
      return examiner.examine(suite("suite", false), failures, verdict -> {});
    }
  }

  private Suite suite(String name, boolean hidden) throws IOException {
    return Suite.read(Suite.name(at(name), hidden, 1), at(name), hidden, SuiteLayout.DEFAULT);
  }

  private static ProcessOutcome rejection(Path source) {
    return ProcessOutcome.exited(1, "", source + ":1: no");
  }

  private void writeFaulty(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      write(at("suite/bad" + i + ".tau"), i + " // error");
    }
  }

  @Test
  public void rejectingEverythingEarnsNothing() throws IOException {
    writeFaulty(3);
    write(at("suite/good.tau"), Samples.doubling(1));
    assertEquals(0, examine((source, desk) -> rejection(source), LabSettings.DEFAULTS, 1).passed());
    Compiler choosy =
        (source, desk) ->
            Files.size(source) < 5 ? rejection(source) : Samples.COPYING.compile(source, desk);
    assertEquals(4, examine(choosy, LabSettings.DEFAULTS, 1).passed());
  }

  @Test
  public void oneBugDoesNotCostASmallSuiteItsRejections() throws IOException {
    writeFaulty(3);
    write(at("suite/good.tau"), "1\n// expect: 1");
    write(at("open/good1.tau"), Samples.doubling(1));
    write(at("open/good2.tau"), Samples.doubling(2));
    Compiler choosy =
        (source, desk) ->
            Files.size(source) < 5 ? rejection(source) : Samples.COPYING.compile(source, desk);
    try (Examiner examiner = new Examiner(choosy, LabSettings.DEFAULTS, 1, new Turns())) {
      Evidence failures = new Evidence(at(""), Path.of("failures"));
      examiner.examine(suite("open", false), failures, verdict -> {});
      assertEquals(3, examiner.examine(suite("suite", true), failures, v -> {}).passed());
    }
  }

  @Test
  public void rejectionsThatAWorkingCompilerLosesAreFlagged() throws IOException {
    writeFaulty(3);
    write(at("suite/good.tau"), Samples.doubling(1));
    write(at("suite/hard1.tau"), "1\n// expect: 1");
    write(at("suite/hard2.tau"), "2\n// expect: 2");
    Compiler choosy =
        (source, desk) ->
            Files.size(source) < 5 ? rejection(source) : Samples.COPYING.compile(source, desk);
    assertEquals(
        "3 right rejections of suite earned nothing, as under half of the valid programs compile",
        Guessing.doubt(examine(choosy, LabSettings.DEFAULTS, 1)).orElseThrow());
    Compiler guessing = (source, desk) -> rejection(source);
    assertTrue(Guessing.doubt(examine(guessing, LabSettings.DEFAULTS, 1)).isEmpty());
  }

  @Test
  public void aTimeOutIsRetriedWithNothingElseRunning() throws IOException {
    writeFaulty(12);
    AtomicInteger running = new AtomicInteger();
    AtomicBoolean tried = new AtomicBoolean();
    Compiler slowInCompany =
        (source, desk) -> {
          boolean alone = running.incrementAndGet() == 1;
          LockSupport.parkNanos(10_000_000);
          alone &= running.getAndDecrement() == 1;
          boolean slow = Files.readString(source).equals("0") && !(tried.getAndSet(true) && alone);
          return slow ? TIMED_OUT : rejection(source);
        };
    assertTrue(examine(slowInCompany, LabSettings.DEFAULTS, 3).allPassed());
  }

  @Test
  public void aCompilerThatAlwaysHangsIsNotWaitedForOnEveryTest() throws IOException {
    writeFaulty(20);
    AtomicInteger calls = new AtomicInteger();
    Compiler hanging =
        (source, desk) -> {
          calls.incrementAndGet();
          return TIMED_OUT;
        };
    assertEquals(0, examine(hanging, LabSettings.DEFAULTS, 1).passed());
    assertEquals(10, calls.get());
  }

  /** Has a {@code main} of the language's own too, as courses' compilers give. */
  private static String program(String name) {
    return """
    .class public NAME
    .super java/lang/Object
    .method public static main()I
    .limit stack 1
    invokestatic tau/Runtime/readInt()I
    ireturn
    .end method
    .method public static main([Ljava/lang/String;)V
    .limit stack 2
    .limit locals 1
    invokestatic NAME/main()I
    aload_0
    arraylength
    iadd
    invokestatic Course/add(I)V
    return
    .end method
    """
        .replace("NAME", name);
  }

  @Test
  public void anotherLanguageMayPrintJasminOrLeaveFiles() throws IOException {
    String course =
        """
        .class public Course
        .super java/lang/Object
        .field static sum I
        .method public static add(I)V
        .limit stack 2
        .limit locals 1
        getstatic Course/sum I
        iload_0
        iadd
        dup
        putstatic Course/sum I
        invokestatic tau/Runtime/print(I)V
        return
        .end method
        """;
    Files.createDirectory(at("lib"));
    Files.write(at("lib/Course.class"), Assembler.assemble(course).bytes());
    for (String name : List.of("printed", "listing", "assembled", "renamed")) {
      write(at("suite/good/" + name + ".cc"), "\uFEFFvalid\r\n");
      write(at("suite/good/" + name + ".cc.input"), "40\r\n");
      write(at("suite/good/" + name + ".cc.args"), "one \"and two\"\r\n");
      write(at("suite/good/" + name + ".cc.output"), "\uFEFF42\r\n");
    }
    write(at("suite/bad/crashes.cc"), "");
    write(at("suite/bad/refused.cc"), "");
    Compiler compiler =
        (source, desk) -> {
          if (!Files.readString(source).equals("valid\n")) {
            return ProcessOutcome.exited(source.endsWith("crashes.cc") ? 139 : 2, "TYPE ERROR", "");
          }
          switch (source.getFileName().toString()) {
            case "listing.cc" -> write(source.resolveSibling("listing.j"), program("listing"));
            case "renamed.cc" -> write(source.resolveSibling("Main.j"), program("Main"));
            case "assembled.cc" ->
                Files.write(
                    source.resolveSibling("assembled.class"),
                    Assembler.assemble(program("assembled")).bytes());
            default -> {
              return ProcessOutcome.exited(0, program("printed"), "");
            }
          }
          return ProcessOutcome.exited(0, "OK\n", "");
        };
    LabSettings settings = LabSettings.DEFAULTS.with(Key.CLASS_PATH, List.of(at("lib").toString()));
    assertEquals(
        List.of(
            "",
            "",
            "",
            "",
            "where it should report an error, the compiler crashed, with status 139",
            ""),
        examine(compiler, settings, 1).verdicts().stream().map(Verdict::reason).toList());
  }
}
