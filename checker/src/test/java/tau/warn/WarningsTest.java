package tau.warn;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static tau.checker.Programs.analyse;
import static tau.checker.Programs.marked;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Test;
import tau.checker.Analysis;
import tau.checker.Programs;
import tau.host.FileHost;
import tau.host.SourceFiles;

/** What gets a warning, and what must not. */
public class WarningsTest {
  private static final String AROUND =
      "var n = 0 fun greet() = print(1) fun next() = { n := n + 1; n } fun twice(k) = 2 * k\n";

  private static List<String> inBlock(String items) {
    Analysis analysis =
        analyse(
            AROUND
                + "fun f(x: Int, m: Map(Int, Int), xs: List(Int), g: (Int) -> Int) = {\n"
                + items
                + ";\n() }");
    assertEquals(items, List.of(), analysis.errors());
    return analysis.warnings().stream().map(warning -> warning.span().text()).toList();
  }

  @Test
  public void aPureResultThatIsDropped() {
    for (String slip :
        List.of(
            "put(m, 1, 2)",
            "x == 2",
            "greet",
            "twice(x)",
            "sort(xs)",
            "map(xs, fn(k) -> k + x)",
            "1 :: xs",
            "show(xs)")) {
      assertEquals(List.of(slip), inBlock(slip));
    }
    assertEquals(List.of("n + 1"), inBlock("while n < 3 do { print(n); n + 1 }"));
    assertEquals(List.of("put(m, k, 1)"), inBlock("each(xs, fn(k) -> put(m, k, 1))"));
  }

  @Test
  public void aResultThatIsDroppedForItsEffect() {
    for (String fine :
        List.of(
            "next()",
            "readLine()",
            "map(xs, print)",
            "map(xs, g)",
            "g(1)",
            "twice(next())",
            "val _ = twice(x)",
            "()",
            "fold(xs, 0, fn(a, b) -> { n := b; a })",
            "if x > 0 then 1 else fail(\"no\")",
            "if x > 0 then 1 else return",
            "var c = 0; fun up() = { c := c + 1; c }; up()",
            "fun set(a) = { a[0] := 1; a }; set(array(1, 0))",
            "fun all(fs) = map(fs, fn(h) -> h()); val later = [greet]; all(later)")) {
      assertEquals(fine, List.of(), inBlock(fine));
    }
  }

  @Test
  public void aReturnThatEachIgnores() {
    assertEquals(
        List.of("return true"),
        inBlock("each(xs, fn(k) -> { if k == x then return true; false })"));
    assertEquals(
        List.of("return"), inBlock("each(xs, fn(k) -> if k == x then { print(k); return })"));
    assertEquals(List.of(), inBlock("each(xs, fn(k) -> { if k == x then return; print(k) })"));
    assertEquals(List.of(), inBlock("each(xs, fn(k) -> print(map(xs, fn(j) -> return j)))"));
  }

  @Test
  public void indentationThatSuggestsBraces() {
    assertEquals(List.of("print(2)"), inBlock("  if x > 0 then\n    print(1);\n    print(2)"));
    assertEquals(List.of("n := 3"), inBlock("\twhile n < 3 do print(1);\n\t\tn := 3"));
    assertEquals(
        List.of("else"), inBlock("  if x > 0 then\n    if x > 1 then print(1)\n  else print(2)"));
    assertEquals(
        List.of(),
        inBlock("  if x > 0 then\n    print(1);\n  print(2); if x > 0 then print(1); print(3)"));
    assertEquals(List.of(), inBlock("  if x > 0 then {\n    print(1) };\n    print(2)"));
  }

  @Test
  public void aMainThatIsNotTheEntry() {
    assertEquals(List.of("Main"), marked("fun f() = 1 fun Main() = 2"));
    assertEquals(List.of(), marked("fun Main() = 2"));
  }

  @Test
  public void noExampleGetsOne() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("examples"))) {
      // The self-hosted compiler's files are read through its main one.
      List<String> names =
          files
              .map(Path::toString)
              .filter(name -> name.matches("(?!.*selfhost.(?!main)).*\\.tau"))
              .toList();
      assertTrue(names.size() > 50);
      for (String name : names) {
        assertEquals(
            List.of(), Programs.messages(Analysis.of(SourceFiles.read(name), FileHost.DEFAULT)));
      }
    }
  }
}
