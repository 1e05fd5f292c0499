package tau.syntax;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;

/** Where a {@link Doc} breaks its lines. */
public class DocTest {
  @Test
  public void aGroupBreaksOnlyIfItAndWhatFollowsDoNotFit() {
    String word = "x".repeat(74);
    Doc list = Doc.list("[", List.of(word, 1), "]");
    assertEquals("[" + word + ", 1];", Doc.of(list, ";").toString());
    assertEquals("[\n  " + word + ",\n  1\n];;", Doc.of(list, ";;").toString());
  }

  @Test
  public void aHardLineBreaksTheGroupsAroundIt() {
    assertEquals("f = { a }", Doc.hang("f =", Doc.block(List.of("a"))).toString());
    assertEquals(
        "f =\n  {\n    a;\n    b\n  }", Doc.hang("f =", Doc.block(List.of("a", "b"))).toString());
  }

  @Test
  public void indentationStopsGrowing() {
    Doc doc = Doc.of("x");
    for (int depth = 0; depth < 10_000; depth++) {
      doc = Doc.indent(Doc.HARD_LINE, "x", doc);
    }
    assertEquals(62, doc.toString().lines().mapToInt(String::length).max().orElseThrow());
  }
}
