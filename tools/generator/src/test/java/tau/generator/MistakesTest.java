package tau.generator;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.Test;

/** Programs with one mistake break each rule that the labs teach, and shrink to that mistake. */
public class MistakesTest {
  private static String messages(int lab, int count) {
    Dialect dialect = Dialect.lab(lab);
    return LongStream.range(0, count)
        .mapToObj(seed -> Mistakes.plant(Generator.generate(seed, dialect, 25), dialect, seed))
        .flatMap(Optional::stream)
        .map(sample -> sample.mistake().orElseThrow().message())
        .collect(Collectors.joining("\n"));
  }

  @Test
  public void theyBreakTheRulesOfNamesTypesAndAssignment() {
    String messages = messages(5, 40);
    for (String rule :
        List.of(
            "is not defined",
            "but is given",
            "Int.* but this is Long",
            "cannot be assigned",
            "outside any loop")) {
      assertTrue(rule + " in\n" + messages, Pattern.compile(rule).matcher(messages).find());
    }
  }

  @Test
  public void theFirstTwoLabsAskForNoErrors() {
    assertEquals("", messages(2, 5));
  }

  @Test
  public void shrinkingKeepsTheMistakeAndAddsNone() {
    String text =
        "fun g(n: Long): Long = n * 2L\nfun f(x) = { val a = x + 1; a := 2; print(g(a)); a }";
    Sample faulty = Oracle.faulty(text, Dialect.lab(5)).orElseThrow();
    Sample small = Shrinker.shrink(faulty, Dialect.lab(5), sample -> true);
    assertEquals(faulty.mistake().orElseThrow().message(), small.mistake().orElseThrow().message());
    assertTrue(small.text(), small.text().length() < 45 && small.text().contains("a := "));
    assertTrue(small.asTest(), small.asTest().contains(" // error: "));
  }

  @Test
  public void aProgramCountsOnlyIfIntByDefaultAndInferenceAgree() {
    String inferred = "fun g(b) = !b\nfun main(): Bool = g(true)";
    assertEquals(Optional.empty(), Oracle.valid(inferred, List.of(), "", Dialect.lab(4)));
    assertTrue(Oracle.valid(inferred, List.of(), "", Dialect.lab(8)).isPresent());
    String widened = "fun g(n): Long = n + 1L + h(n)\nfun h(n: Int) = n\nfun main(): Long = g(1)";
    assertTrue(Oracle.faulty(widened, Dialect.lab(8)).isPresent());
    assertEquals(Optional.empty(), Oracle.faulty(widened, Dialect.lab(4)));
  }
}
