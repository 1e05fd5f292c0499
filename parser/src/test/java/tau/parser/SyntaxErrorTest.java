package tau.parser;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;
import tau.source.Rejection;

/** Each case of syntax-errors.txt is "=== name", a program, "---" and all of its messages. */
@RunWith(Parameterized.class)
public class SyntaxErrorTest {
  private static final Path CASES =
      Path.of("parser/src/test/resources/tau/parser/syntax-errors.txt");

  @Parameter(0)
  public String name;

  @Parameter(1)
  public String program;

  @Parameter(2)
  public String messages;

  @Parameters(name = "{0}")
  public static List<Object[]> cases() throws IOException {
    return Stream.of(Files.readString(CASES).split("(?m)^=== "))
        .skip(1)
        .map(text -> (Object[]) text.replaceFirst("\n", "\n---\n").split("\n---\n"))
        .toList();
  }

  @Test
  public void givesTheseMessages() {
    Rejection rejection = assertThrows(Rejection.class, () -> Trees.parse(program + "\n"));
    assertEquals(messages.strip(), rejection.getMessage().strip());
  }
}
