package tau.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.Test;
import tau.lexer.TokenKind;

/** The VS Code extension keeps up with the lexer and with the messages. */
public class EditorTest {
  private static JsonObject json(String file) throws IOException {
    return JsonParser.parseString(Files.readString(Path.of("tools/editor/vscode", file)))
        .getAsJsonObject();
  }

  @Test
  public void everyKeywordIsColoured() throws IOException {
    List<String> patterns = new ArrayList<>();
    for (JsonElement element : json("syntaxes/tau.tmLanguage.json").getAsJsonArray("patterns")) {
      JsonObject rule = element.getAsJsonObject();
      if (String.valueOf(rule.get("name")).matches("\"(storage|keyword|constant\\.language).*")) {
        patterns.add(rule.get("match").getAsString());
      }
    }
    for (TokenKind kind : TokenKind.values()) {
      String word = kind.spelling();
      if (word.equalsIgnoreCase(kind.name())) {
        assertTrue(word, word.matches(String.join("|", patterns)));
      }
    }
  }

  @Test
  public void theProblemMatcherReadsErrorsFromCompilingAndFromRunning() throws IOException {
    JsonElement matcher =
        json("package.json")
            .getAsJsonObject("contributes")
            .getAsJsonArray("problemMatchers")
            .get(0);
    Pattern pattern =
        Pattern.compile(
            matcher.getAsJsonObject().getAsJsonObject("pattern").get("regexp").getAsString(),
            Pattern.MULTILINE);
    Matcher failure = pattern.matcher(Outcome.ofTau("run", "examples/division.tau", 0).err());
    assertTrue(failure.find());
    assertEquals(
        "examples/division.tau 3 division by zero",
        failure.group(1) + " " + failure.group(2) + " " + failure.group(5));
    Matcher rejection = pattern.matcher(Outcome.ofTau("check", "examples/jasmin/Faulty.j").err());
    assertTrue(rejection.find());
    assertEquals(
        "11 1 error", rejection.group(2) + " " + rejection.group(3) + " " + rejection.group(4));
  }
}
