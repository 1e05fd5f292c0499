package tau.editor;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static tau.editor.Editor.each;
import static tau.editor.Editor.places;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.Test;

/** The server on {@code .tau} files. */
public class TauFilesTest extends EditorSession {
  private static final String LIBRARY = "type Shape = Dot | Square(Int)\nfun twice(x) = x * 2\n";
  private static final String MAIN = "import \"lib.tau\"\nfun main(n) = twice(n) + twice(1)\n";

  @Test
  public void positionsCountUtf16UnitsWhateverTheLineEnds() throws IOException {
    editor.open("a.tau", "// 😀\r\nfun main(count) =\r\n\tlength(\"😀😀\") + coutn\r\n");
    assertEquals("2:18", Editor.start(editor.messages("a.tau", "coutn").get(0)));
    editor.quickFix("a.tau", "co^utn");
    editor.messages("a.tau", "");
    assertHas(editor.text("a.tau"), "\") + count\r\n");
    editor.type("a.tau", "😀\")", "\", 1)");
    editor.messages("a.tau", "length");
  }

  @Test
  public void aMissingCaseIsAQuickFix() throws IOException {
    editor.open("a.tau", LIBRARY + "fun main(n) = match Square(n) with\n  | Dot -> 0\nend\n");
    editor.messages("a.tau", "Square");
    editor.quickFix("a.tau", "^match");
    assertHas(editor.text("a.tau"), "| Square(");
  }

  @Test
  public void typesShowInUnfinishedText() throws IOException {
    editor.open("a.tau", LIBRARY + "fun main(n) = {\n  val name = show(twice(n));\n  na\n");
    assertHas(editor.ask("hover", "a.tau", "tw^ice(n)"), "twice: (Int) -> Int");
    assertHas(each(editor.ask("inlayHint", "a.tau", ""), "label"), ": Int, : Int", ": String");
    assertHas(
        each(editor.ask("completion", "a.tau", "  na^\n"), "label", "detail"),
        "name String",
        "twice (Int) -> Int",
        "length ");
    assertEquals(
        List.of("Shape", "twice", "main"), each(editor.ask("documentSymbol", "a.tau", ""), "name"));
    assertHas(
        editor.colours("a.tau"),
        "type keyword, Shape type, Dot enumMember",
        "x variable, 2 number");
  }

  @Test
  public void anImporterFollowsUnsavedText() throws IOException {
    save("lib.tau", LIBRARY);
    editor.open("main.tau", MAIN);
    editor.open("lib.tau", LIBRARY);
    editor.messages("main.tau", "");
    editor.type("lib.tau", "twice", "doubled");
    editor.messages("main.tau", "twice");
    editor.type("lib.tau", "doubled(x) = x", "twice(x) = y");
    assertEquals("0:0", Editor.start(editor.messages("main.tau", "in lib.tau").get(0)));
    editor.tell(
        "textDocument/didClose", "{'textDocument':{'uri':'" + editor.uri("lib.tau") + "'}}");
    editor.messages("lib.tau", "");
    editor.messages("main.tau", "");
  }

  @Test
  public void aNameIsFoundAndRenamedInFilesThatAreNotOpen() throws IOException {
    String other = "import \"../lib.tau\"\nval four = twice(2)\n";
    save("lib.tau", LIBRARY);
    save("deep/other.tau", other);
    save("stranger.tau", "fun twice(x) = x\n");
    editor.open("main.tau", MAIN);
    assertEquals(List.of("lib.tau:1:4"), places(editor.ask("definition", "main.tau", "^twice")));
    assertEquals(
        List.of("lib.tau:1:4", "main.tau:1:14", "main.tau:1:25", "other.tau:1:11"),
        places(editor.ask("references", "main.tau", "^twice")));
    JsonElement edit =
        editor.respond("rename", "main.tau", "^twice", ",'newName':'doubled'").get("result");
    assertEquals(3, edit.getAsJsonObject().getAsJsonObject("changes").size());
    for (var file :
        Map.of("lib.tau", LIBRARY, "main.tau", MAIN, "deep/other.tau", other).entrySet()) {
      assertEquals(
          file.getValue().replace("twice", "doubled"),
          editor.edited(file.getKey(), file.getValue(), edit));
    }
  }

  @Test
  public void aRenameThatWouldChangeTheMeaningIsRefused() throws IOException {
    editor.open("a.tau", "fun main(n) = { val m = 1; length(show(n + m)) }\n");
    for (String name : List.of("n", "while", "show", "two words")) {
      assertTrue(
          name,
          editor.respond("rename", "a.tau", "val ^m", ",'newName':'" + name + "'").has("error"));
    }
    assertTrue(editor.respond("prepareRename", "a.tau", "^length", "").has("error"));
  }
}
