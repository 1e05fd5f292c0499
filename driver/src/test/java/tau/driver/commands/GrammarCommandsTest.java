package tau.driver.commands;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import tau.driver.Outcome;

/** {@code tau check} and {@code tau show} on grammars and lexers. */
public class GrammarCommandsTest {
  private static final String CUP = "examples/grammars/calc.cup";
  private static final String FLEX = "examples/grammars/calc.flex";
  private static final String CF = "examples/grammars/calc.cf";
  private static final String SUM = "examples/grammars/sum.txt";
  private static final String IF = "examples/grammars/if.cup";

  private static void assertMisuse(String phrase, Object... words) {
    Outcome outcome = Outcome.ofTau(words);
    assertEquals(2, outcome.status());
    assertTrue(outcome.err(), outcome.err().contains(phrase));
  }

  @Test
  public void aConflictFailsTheCheckUnlessItIsExpected() {
    assertEquals(Outcome.printing(""), Outcome.ofTau("check", CUP, FLEX, CF));
    assertEquals(1, Outcome.ofTau("check", IF).status());
    assertEquals(0, Outcome.ofTau("check", "--expect", 1, IF).status());
    assertTrue(Outcome.ofTau("check", "--format", "json", IF).out().contains("\"line\": 5"));
  }

  @Test
  public void eachGrammarIsCheckedWithItsOwnLexer() {
    Outcome both = Outcome.ofTau("check", "--expect", 1, FLEX, IF, CUP, IF.replace("cup", "flex"));
    assertEquals(0, both.status());
    assertTrue(both.err(), both.err().contains("if a then"));
  }

  @Test
  public void anInputThatIsWrongStillShowsItsMoves() {
    Outcome outcome = Outcome.ofTau("show", "parse", "--grammar", CF, IF);
    assertEquals(1, outcome.status());
    assertTrue(outcome.out(), outcome.out().endsWith("error\n"));
    assertTrue(outcome.err(), outcome.err().startsWith(IF + ":1:1: error: no rule of the lexer"));
  }

  @Test
  public void wrongCombinationsAreExplained() {
    assertMisuse("needs its lexer", "show", "tree", "--grammar", CUP, SUM);
    assertMisuse("needs a grammar", "show", "parse", "--lexer", FLEX, SUM);
    assertMisuse("takes no --lexer", "show", "tree", "--grammar", CF, "--lexer", FLEX, SUM);
    assertMisuse("tokens, parse and tree", "show", "types", "--grammar", CF, SUM);
    assertMisuse("with --grammar or --lexer", "show", "tokens", FLEX);
  }
}
