package tau.explorer;

import static java.util.Objects.requireNonNull;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.codegen.Settings;
import tau.driver.Outcome;
import tau.host.FileHost;
import tau.host.SourceFiles;
import tau.source.Host;
import tau.source.Source;

/** What {@code tau explore} puts in a page, and how the command ends. */
public class ExploreTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static PageContents explore(Source source) {
    RunRecorder recorder = new RunRecorder(List.of(), InputStream::nullInputStream, 1000);
    Exploration exploration =
        TauExplorer.explore(
            source, FileHost.DEFAULT, FileHost.DEFAULT.classPath(), Settings.DEFAULT, recorder);
    return (PageContents) exploration.page().contents();
  }

  private static List<String> typedNodes(String text) {
    return requireNonNull(explore(Source.of("t.tau", text)).source).nodes().stream()
        .filter(node -> !node.type().isEmpty())
        .map(node -> text.substring(node.start(), node.end()) + " : " + node.type())
        .toList();
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.getRoot().toPath().resolve(name), text);
  }

  private Path page() {
    return folder.getRoot().toPath().resolve("new/page.html");
  }

  @Test
  public void anExpressionHasTheTypeThatItWasWrittenWith() {
    List<String> types =
        typedNodes("fun f(n: Int) = { var s = \"a\"; s := s ++ s; if n then n + 0.5 else 2.0 }");
    assertTrue(
        types.toString(),
        types.containsAll(List.of("s ++ s : String", "s := s ++ s : Unit", "n + 0.5 : Double")));
    assertEquals(
        List.of("n : Int", "s : String"),
        types.stream().filter(each -> each.matches("\\w : .*")).distinct().toList());
  }

  @Test
  public void eachClauseHasItsFunctionsType() {
    List<String> types = typedNodes("fun g(n) = false\nfun g(0) = true\nfun id(x) = x");
    assertEquals(
        List.of(
            "fun g(n) = false : (Int) -> Bool",
            "fun g(0) = true : (Int) -> Bool",
            "fun id(x) = x : (a) -> a"),
        types.stream().filter(each -> each.startsWith("fun")).toList());
  }

  @Test
  public void theJasminIsWhatTheCompilerPrintsAndEachInstructionKnowsItsRow() {
    String file = "examples/closures.tau";
    Bytecode code = requireNonNull(explore(SourceFiles.read(file)).code);
    assertEquals(Outcome.ofTau(file).out(), code.sheet().text());
    List<String> rows = code.sheet().text().lines().toList();
    for (Bytecode.MethodGraph method : code.methods()) {
      int last = method.instructions().get(method.instructions().size() - 1).row();
      assertEquals(method.name(), ".end method", rows.get(last + 1));
    }
  }

  @Test
  public void madeUpMethodsPointAtNoSource() {
    Source source = Source.of("t.tau", "type P = P(Int)\nfun main() = P(1) == P(2)");
    List<Integer> starts =
        requireNonNull(explore(source).code).methods().stream()
            .filter(method -> method.name().equals("make"))
            .flatMap(
                method -> method.instructions().stream().map(Bytecode.PlacedInstruction::start))
            .distinct()
            .toList();
    assertEquals(List.of(Sheet.NOWHERE), starts);
  }

  @Test
  public void anErrorInAnImportIsShownInThatFile() throws IOException {
    file("broken.tau", "\r\nfun g() = )");
    PageContents contents =
        explore(SourceFiles.read(file("a.tau", "import \"broken.tau\"\r").toString()));
    Finding.Mark mark = contents.findings.get(0).mark();
    String text = requireNonNull(contents.source).sheet().text();
    assertEquals(")", text.substring(mark.start(), mark.end()));
    assertEquals("fun g() = )", text.lines().toList().get(mark.row()));
    assertNull(contents.run);
  }

  @Test
  public void theStatusIsThatOfTheProgramButThePageIsAlwaysWritten() throws IOException {
    assertWrites(0, "no run was recorded: f(Int) expects 1 argument", "examples/fact.tau");
    assertWrites(0, "the recording stops after 20000 steps", "examples/fact.tau", "5000");
    assertWrites(1, "examples/jasmin/Faulty.j:11:1: error:", "examples/jasmin/Faulty.j");
    assertWrites(2, "no run was recorded: f(Int) expects an Int", "examples/fact.tau", "ten");
    assertWrites(
        3, "examples/division.tau:3: error: division by zero", "examples/division.tau", "0");
    assertWrites(0, "no run was recorded: there is nothing", file("empty.tau", "").toString());
  }

  private void assertWrites(int status, String message, String... words) throws IOException {
    List<String> line = new ArrayList<>(List.of("explore", "-o", page().toString()));
    line.addAll(List.of(words));
    Outcome outcome = Outcome.ofTau("", line);
    assertEquals(outcome.err(), status, outcome.status());
    assertTrue(outcome.err(), outcome.err().startsWith(message));
    assertTrue(Files.deleteIfExists(page()));
  }

  @Test
  public void theProgramReadsItsInputAndItsOutputGoesOnlyToThePage() throws IOException {
    Path program = file("twice.tau", "fun main() = print(2 * readInt())");
    Outcome outcome =
        Outcome.ofTau("explore", "-o", page(), "--input", file("input", "4321"), program);
    assertEquals(Outcome.printing("wrote " + page() + "\n"), outcome);
    assertTrue(Files.readString(page()).contains("\"output\":\"8642\\n\""));
  }

  @Test
  public void thePageNeverReplacesASourceOrAnInput() throws IOException {
    Path program = file("a.tau", "fun main() = 1");
    Path input = file("in.txt", "fun main() = 1");
    for (Path page :
        List.of(
            program, input, file("q.tau", "fun main() = 1"), file("compile", "fun main() = 1"))) {
      assertEquals(2, Outcome.ofTau("explore", "-o", page, "--input", input, program).status());
      assertEquals("fun main() = 1", Files.readString(page));
    }
  }

  @Test
  public void aGrammarAndALexerAreKnownByTheirNamesOrByOptions() throws IOException {
    String[] files = {"calc.cup", "calc.flex", "calc.cf", "sum.txt"};
    Arrays.setAll(files, i -> "examples/grammars/" + files[i]);
    assertWrites(0, "", files[1], files[0]);
    assertWrites(0, "", "--grammar", files[0], "--lexer", files[1], files[3]);
    for (Outcome misuse :
        List.of(
            Outcome.ofTau("explore", "-o", page(), "--grammar", files[0], files[3]),
            Outcome.ofTau("explore", "-o", page(), files[2], files[1]),
            Outcome.ofTau("explore", "-o", page(), files[0], files[2]))) {
      assertEquals(misuse.err(), 2, misuse.status());
    }
  }

  @Test
  public void aClassFileThatCallsExitEndsOnlyTheRun() throws IOException {
    Path library =
        file(
            "Quit.java",
            "public class Quit { public static void now(int status) { System.exit(status); } }");
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, library.toString()));
    Path program =
        file(
            "Q.j",
            """
            .class public Q
            .super java/lang/Object
            .method public static f(I)V
            iload_0
            invokestatic Quit/now(I)V
            return
            .end method
            """);
    assertWrites(0, "the program exited with status 0", program.toString(), "0");
    assertWrites(5, "the program exited with status 5", program.toString(), "5");
  }

  @Test
  public void aWarningReachesThePage() {
    Source source = Source.of("t.tau", "fun main() = { 1 == 2; 3 }");
    assertEquals(List.of(false), explore(source).findings.stream().map(Finding::error).toList());
  }

  @Test
  public void standardErrorGoesToThePage() {
    Source source = Source.of("t.tau", "fun main() = printError(\"é\")");
    assertEquals("é\n", requireNonNull(explore(source).run).effects().get(0).errors());
  }

  @Test
  public void aCutRunEndsWithTheStepThatItDidNotTake() {
    Source source = Source.of("t.tau", "fun main() = while true do print(1)");
    RecordedRun run = requireNonNull(explore(source).run);
    assertEquals(RecordedRun.EndKind.CUT, run.ending().kind());
    assertEquals(1001, run.steps().size());
  }

  @Test
  public void anArrayIsRecordedOnceAndThenByItsWrites() {
    Source source = Source.of("t.tau", "fun main() = { val a = array(50, 0); a[49] := 7; () }");
    RecordedRun run = requireNonNull(explore(source).run);
    assertEquals(List.of(50), run.objects().stream().map(it -> it.cells().size()).toList());
    assertEquals(1, run.writes().size());
    assertEquals(49, run.writes().get(0)[2]);
    assertEquals("7", run.values().get(run.writes().get(0)[3]).readings().get(0).text());
  }

  @Test(timeout = 120_000)
  public void aFileIsWatchedWhileItIsMissingAndASaveDuringTheRunIsNoticed() throws IOException {
    Source main = SourceFiles.read(file("a.tau", "import \"part.tau\"").toString());
    WatchedFiles watched = new WatchedFiles();
    Host host = new WatchingHost(FileHost.DEFAULT, watched);
    RunRecorder recorder = new RunRecorder(List.of(), InputStream::nullInputStream, 10);
    assertEquals(
        1,
        TauExplorer.explore(main, host, FileHost.DEFAULT.classPath(), Settings.DEFAULT, recorder)
            .status());
    file("part.tau", "fun g() = 7");
    assertTrue(watched.awaitChange());
    Thread.currentThread().interrupt();
    assertFalse(watched.awaitChange());
  }
}
