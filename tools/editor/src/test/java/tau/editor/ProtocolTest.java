package tau.editor;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.Test;
import tau.host.FileHost;

/** What the Language Server Protocol 3.17 and JSON-RPC demand, and any text or request at all. */
public class ProtocolTest extends EditorSession {
  private static final List<String> QUESTIONS =
      List.of("hover", "definition", "completion", "documentSymbol", "inlayHint", "codeAction");

  private static void assertError(int code, JsonObject response) {
    assertEquals(
        response.toString(), code, response.getAsJsonObject("error").get("code").getAsInt());
    assertFalse(response.has("result"));
  }

  @Test
  public void theLifeOfAServer() throws IOException {
    try (Editor fresh = new Editor(folder.getRoot().toPath(), FileHost.DEFAULT)) {
      assertError(-32002, fresh.request("shutdown", ""));
      fresh.tell("exit", "");
      assertEquals(1, (int) fresh.status.join());
    }
    assertError(-32600, editor.request("initialize", "{'capabilities':{}}"));
    assertTrue(editor.request("shutdown", "").get("result").isJsonNull());
    assertError(-32600, editor.request("shutdown", ""));
    editor.tell("exit", "");
    assertEquals(0, (int) editor.status.join());
  }

  @Test
  public void aMalformedMessageGetsItsErrorAndHarmsNothing() throws IOException {
    editor.open("a.tau", "fun main(n) = n + 1");
    assertError(-32601, editor.request("textDocument/formatting", "{}"));
    assertError(-32601, editor.request("$/unknown", ""));
    assertError(-32601, editor.request("initialized", "{}"));
    assertError(-32602, editor.request("textDocument/hover", ""));
    assertError(-32602, editor.request("textDocument/hover", "{'position':{}}"));
    assertTrue(
        editor.request("textDocument/hover", "{'textDocument':7,'position':'x'}").has("error"));
    for (String junk : List.of("{not json", "[]", "7", "{}", "{\"id\":99}", "[".repeat(9999))) {
      editor.sendRaw(junk);
    }
    editor.await(message -> String.valueOf(message.get("error")).contains("-32700"));
    editor.tell("textDocument/didChange", "{}");
    editor.tell("textDocument/didOpen", "");
    editor.tell("$/cancelRequest", "{'id':12345}");
    String beyond =
        "{'textDocument':{'uri':'"
            + editor.uri("a.tau")
            + "'},'position':{'line':99,'character':-1}}";
    assertTrue(editor.request("textDocument/hover", beyond).get("result").isJsonNull());
    assertTrue(
        editor
            .request("textDocument/hover", beyond.replace("a.tau", "b.tau"))
            .get("result")
            .isJsonNull());
    assertHas(editor.ask("hover", "a.tau", "^n +"), "n: Int");
  }

  @Test
  public void jsonThatIsNoMessageIsAnInvalidRequest() throws IOException {
    for (String body : List.of("{}", "[]", "7", "{not json", "word", "[[")) {
      editor.sendRaw(body);
      int code = List.of("{}", "[]", "7").contains(body) ? -32600 : -32700;
      assertError(code, editor.await(message -> message.has("error")));
    }
  }

  @Test
  public void anEditorThatCannotTakeEditsInActionsGetsNone() throws IOException {
    try (Editor plain = new Editor(folder.getRoot().toPath(), FileHost.DEFAULT)) {
      assertHas(plain.request("initialize", "{'capabilities':{}}"), "\"codeActionProvider\":false");
      plain.open("a.tau", "fun main(count) = coutn");
      plain.messages("a.tau", "did you mean");
      assertEquals(0, plain.ask("codeAction", "a.tau", "co^utn").getAsJsonArray().size());
    }
  }

  @Test
  public void anUntitledTextIsServedByItsLanguage() throws IOException {
    editor.tell(
        "textDocument/didOpen",
        "{'textDocument':{'uri':'untitled:1','languageId':'tau','version':4,'text':'val x = y'}}");
    assertHas(
        editor.await(message -> message.has("method")),
        "untitled:1",
        "\"version\":4",
        "\"severity\":1");
  }

  @Test
  public void theLastOfManyEditsIsTheOneThatCounts() throws IOException {
    editor.open("a.tau", "fun main(n) = n + 0\n");
    for (int i = 0; i < 500; i++) {
      editor.type("a.tau", "+ " + i + "\n", "+ " + (i + 1) + "\n");
    }
    editor.type("a.tau", "500", "unknown");
    assertEquals(1, editor.messages("a.tau", "unknown").size());
  }

  @Test
  public void everyQuestionAboutDamagedTextHasAnAnswer() throws IOException {
    Random random = new Random(Long.getLong("fuzz.seed", 1));
    for (String sample :
        List.of(
            "examples/fact.tau",
            "examples/jasmin/Countdown.j",
            "parser/Tau.cup",
            "lang/Tau.cf",
            "lexer/Tau.flex")) {
      String whole = Files.readString(Path.of(sample));
      String file = new File(sample).getName();
      for (int i = 0; i < Integer.getInteger("fuzz.edits", 4); i++) {
        StringBuilder text = new StringBuilder(whole);
        int at = random.nextInt(text.length());
        text.replace(
            at,
            at + random.nextInt(i % 2 == 0 ? 5 : 5000),
            List.of("", "\"", "\r", "😀", "(", "/*", "\0").get(random.nextInt(7)));
        editor.open(file, text.toString());
        String words = text.substring(Math.max(0, at - 20), at).replaceAll("(?s).*\\^", "") + "^";
        for (String question : QUESTIONS) {
          editor.ask(question, file, words);
        }
        editor.colours(file);
      }
    }
  }
}
