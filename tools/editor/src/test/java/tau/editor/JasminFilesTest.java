package tau.editor;

import static org.junit.Assert.assertEquals;
import static tau.editor.Editor.each;
import static tau.editor.Editor.places;

import java.io.IOException;
import java.util.List;
import org.junit.Before;
import org.junit.Test;

/** The server on {@code .j} files. */
public class JasminFilesTest extends EditorSession {
  private static final String BASE =
      ".class Base\n.super java/lang/Object\n.field static count I\n.method static twice(I)I\niload_0\nireturn\n.end method\n";
  private static final String MAIN =
      """
      .class Main
      .super Base
      .method static f()I
        .limit stack 1
      Again:
        getstatic Main/count I ; inherited
        ifne Again
        iconst_1
        iconst_2
        iadd
        invokestatic Base/twice(I)I
        ireturn
      .end method
      """;

  @Before
  public void openMain() throws IOException {
    save("Base.j", BASE);
    editor.open("Main.j", MAIN);
  }

  @Test
  public void aLimitIsAQuickFix() throws IOException {
    assertHas(editor.messages("Main.j", "hint: write `.limit stack 2`"), "an int is pushed here");
    editor.quickFix("Main.j", "^iconst_2");
    editor.messages("Main.j", "");
    assertEquals(MAIN.replace("stack 1", "stack 2"), editor.text("Main.j"));
  }

  @Test
  public void theStackFollowsEachInstruction() throws IOException {
    assertEquals(
        List.of("[int]", "[]", "[int]", "[int, int]", "[int]", "[int]", "[]"),
        each(editor.ask("inlayHint", "Main.j", ""), "label"));
    assertHas(editor.ask("hover", "Main.j", "ia^dd"), "adds two ints", "int, int → int");
    assertHas(editor.ask("hover", "Main.j", "tw^ice"), "static int twice(int)");
    assertHas(
        editor.colours("Main.j"),
        "getstatic keyword, Main class, count property, ; inherited comment",
        "Again label");
    assertHas(editor.ask("documentSymbol", "Main.j", ""), "\"Main\"", "\"f\"", "\"Again\"");
  }

  @Test
  public void namesLeadToTheNeighbours() throws IOException {
    assertEquals(List.of("Main.j:4:0"), places(editor.ask("definition", "Main.j", "ifne ^Again")));
    assertEquals(List.of("Base.j:2:14"), places(editor.ask("definition", "Main.j", "^count")));
    assertEquals(List.of("Base.j:0:7"), places(editor.ask("definition", "Main.j", "^Base")));
    save("Main.j", "");
    editor.open("Base.j", BASE);
    assertEquals(
        List.of("Base.j:3:15", "Main.j:10:20"),
        places(editor.ask("references", "Base.j", "^twice")));
    editor.type("Base.j", "twice", "thrice");
    editor.messages("Main.j", "has no method `twice`");
  }

  private List<String> completions(String line) throws IOException {
    editor.type("Main.j", editor.text("Main.j"), MAIN.replace("iadd", line));
    return each(editor.ask("completion", "Main.j", line + "^\n  invokes"), "label");
  }

  @Test
  public void completesMnemonicsAndDescriptors() throws IOException {
    assertHas(completions("ia"), "iadd", ".limit stack");
    assertEquals(List.of("Again"), completions("goto "));
    assertHas(
        completions("invokevirtual java/io/PrintStream/pr"), "java/io/PrintStream/println(I)V");
    assertHas(
        completions("getstatic java/lang/System/"), "java/lang/System/out Ljava/io/PrintStream;");
    assertEquals(List.of("Base/twice(I)I"), completions("invokestatic Base/"));
    assertHas(completions(".method g(IL"), "Ljava/lang/String;", "LBase;");
  }
}
