package tau.generator;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.List;
import java.util.function.Predicate;
import org.junit.Test;

/** The shrinker keeps a program failing, valid, finite and inside its lab. */
public class ShrinkerTest {
  private static Sample shrink(String text, String input, int lab, Predicate<Sample> fails) {
    Sample sample = new Reference(text).run(List.of(), input).orElseThrow();
    assertTrue(fails.test(sample));
    return Shrinker.shrink(sample, Dialect.lab(lab), fails);
  }

  @Test
  public void dropsAndInlinesDeclarationsAndParameters() {
    String text =
        """
        fun unused(x) = x
        fun rest(a, b, c) = if c then a % b else 0
        fun main() = let n = 9 in 1 + rest(n * 5, 7, n)
        """;
    Sample small = shrink(text, "", 3, sample -> sample.text().contains("%"));
    assertEquals("fun main() = 0 % 7\n", small.text());
  }

  @Test
  public void keepsTheStepThatEndsALoop() {
    String text = "fun main(): Unit = { var i = 3; while i do { print(i); i := i - 1 } }";
    Predicate<Sample> loops = s -> s.text().contains("while") && !s.expected().output().isEmpty();
    Sample small = shrink(text, "", 5, loops.and(s -> !s.text().matches("(?s).*while 0.*")));
    assertTrue(small.text(), small.text().contains("i := 0"));
  }

  @Test
  public void neverPrintsAnArrayInALab() {
    String text = "fun main(): Unit = print(length(array(2, 0)))";
    Predicate<Sample> fails = s -> s.text().matches("(?s).*print.*array.*");
    assertEquals(text, shrink(text, "", 6, fails).text().strip());
  }

  @Test
  public void dropsInputThatIsNeverRead() {
    Predicate<Sample> fails = sample -> sample.expected().output().equals("5\n");
    assertEquals("5\n", shrink("fun main(): Int = readInt()", "5\n6\n7\n", 5, fails).input());
  }
}
