package tau.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

/** Pins what {@code tau run} says of each program in messages.txt, after parsing has succeeded. */
@RunWith(Parameterized.class)
public class MessagesTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final String[] programAndMessages;

  public MessagesTest(String name, String text) {
    programAndMessages = text.substring(name.length() + 1).split("(?m)^---\n");
  }

  @Parameters(name = "{0}")
  public static List<Object[]> cases() throws IOException {
    String all = Files.readString(Path.of("driver/src/test/resources/messages.txt"));
    return Stream.of(all.split("(?m)^=== "))
        .skip(1)
        .map(text -> new Object[] {text.lines().findFirst().orElseThrow(), text})
        .toList();
  }

  @Test
  public void saysExactlyThis() throws IOException {
    Path file = Files.writeString(folder.newFile("t.tau").toPath(), programAndMessages[0]);
    Outcome outcome = Outcome.ofTau("run", file);
    assertNotEquals(0, outcome.status());
    assertEquals(programAndMessages[1], outcome.err().replace(file.toString(), "t.tau"));
  }
}
