package tau.repl;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.List;
import tau.driver.Outcome;

/** Sessions, written as entries after "> ", replies, and the words of errors after "! ". */
final class Transcript {
  private Transcript() {}

  static void holds(String command, String session) {
    StringBuilder input = new StringBuilder();
    StringBuilder replies = new StringBuilder();
    List<String> words = session.lines().filter(line -> line.startsWith("! ")).toList();
    for (String line : session.lines().toList()) {
      if (line.startsWith("> ")) {
        input.append(line.substring(2)).append('\n');
      } else if (!line.startsWith("! ")) {
        replies.append(line).append('\n');
      }
    }
    Outcome outcome = Outcome.ofTau(input.toString(), List.of(command));
    assertEquals(outcome.err(), replies.toString(), outcome.out());
    List<String> errors = outcome.err().lines().filter(line -> line.contains("error: ")).toList();
    assertEquals(outcome.err(), words.size(), errors.size());
    for (int i = 0; i < errors.size(); i++) {
      assertTrue(errors.get(i), errors.get(i).contains(words.get(i).substring(2)));
    }
    assertEquals(words.isEmpty(), outcome.status() == 0);
  }
}
