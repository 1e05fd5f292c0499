package tau.parser;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.Test;
import tau.host.SourceFiles;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.Outline;
import tau.syntax.SourceFile;
import tau.syntax.SourcePrinter;

/** A damaged source gives messages or a tree, and never a crash or a hang. */
public class DamagedTokensTest {
  private static final int ROUNDS = Integer.getInteger("tau.mutations", 1_000);
  private static final String ODD = "\"'\\#.`/*-!_0eLN(){}[];|\n\r\t\u00A0\u201C\u2212\uFFFD\uD83D";

  private final Source original = SourceFiles.read(Trees.EVERY_RULE);
  private final List<Token> tokens = Lexer.scan(original).tokens();

  /** The number of errors. A text that has none must survive being printed. */
  private static int check(String text) {
    SourceFile file;
    try {
      file = Trees.parse(text);
    } catch (Rejection rejection) {
      assertFalse(text, rejection.getMessage().isEmpty());
      assertTrue(text, rejection.diagnostics().stream().allMatch(Diagnostic::isError));
      return rejection.diagnostics().size();
    } catch (RuntimeException crash) {
      throw new AssertionError(text, crash);
    }
    assertEquals(
        Outline.of(file).text(), Outline.of(Trees.parse(SourcePrinter.print(file))).text());
    return 0;
  }

  @Test
  public void truncatedSources() {
    for (int end = 0; end < original.text().length(); end += 2) {
      check(original.text().substring(0, end));
    }
  }

  @Test
  public void mutatedSources() {
    Random random = new Random(1);
    for (int round = 0; round < ROUNDS; round++) {
      StringBuilder text = new StringBuilder(original.text());
      for (int edits = 1 + random.nextInt(5); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        String put =
            switch (random.nextInt(3)) {
              case 0 -> "";
              case 1 -> String.valueOf(ODD.charAt(random.nextInt(ODD.length())));
              default -> " " + tokens.get(random.nextInt(tokens.size())).text() + " ";
            };
        text.replace(at, at + random.nextInt(4), put);
      }
      check(text.toString());
    }
  }

  @Test
  public void oneMissingTokenSeldomGivesTwoErrors() {
    int cascades = 0;
    for (Token token : tokens) {
      StringBuilder text = new StringBuilder(original.text());
      cascades +=
          check(text.replace(token.span().start(), token.span().end(), " ").toString()) > 1 ? 1 : 0;
    }
    assertTrue(cascades + " of " + tokens.size(), cascades <= tokens.size() / 100);
  }
}
