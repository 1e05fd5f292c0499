package tau.grammar;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static tau.grammar.SampleFiles.assertSays;
import static tau.grammar.SampleFiles.check;
import static tau.grammar.SampleFiles.cup;
import static tau.grammar.SampleFiles.example;
import static tau.grammar.SampleFiles.fixed;
import static tau.grammar.SampleFiles.headlines;
import static tau.grammar.SampleFiles.only;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Test;
import tau.source.Diagnostic;
import tau.source.Source;

/** Each usual cause gets one message, with an example and a repair that works. */
public class ConflictTest {
  private static final String MENDED = "tried: that leaves no conflicts";

  @Test
  public void theDanglingElseIsSpeltAsAProgram() {
    Diagnostic conflict = only(example("if.cup"), example("if.flex"));
    assertSays(conflict, "error", "if a then if b then c • else d", "in state 6", MENDED);
    assertEquals(List.of(), check(fixed(conflict), example("if.flex")));
  }

  @Test
  public void operatorsGetTheirCustomaryOrder() {
    Diagnostic conflict =
        only(
            cup(
                "",
                "e ::= e TIMES e | e PLUS e | e POW e | e MINUS e | e BANG | LET e IN e | ID;"));
    assertSays(
        conflict,
        "CUP counts 25 conflicts",
        """
            precedence right IN;
            precedence left PLUS, MINUS;
            precedence left TIMES;
            precedence right POW;
            precedence left BANG;
        """);
    assertEquals(List.of(), check(fixed(conflict)));
  }

  @Test
  public void aNewOperatorGoesAmongTheOldLines() {
    String levels = "precedence left OR; // loosest\r\nprecedence left TIMES;";
    Diagnostic conflict = only(cup(levels, "e ::= e OR e | e TIMES e | e PLUS e | e OVER e | ID;"));
    assertSays(conflict, "precedence left PLUS;   // after line 2", "TIMES, OVER;");
    assertEquals(List.of(), check(fixed(conflict)));
  }

  @Test
  public void aConflictSettledInSilenceIsAWarning() {
    Diagnostic silent = only(cup("precedence left PLUS;", "e ::= e PLUS e | e BANG | ID;"));
    assertSays(silent, "warning", "BANG has no precedence", "ID PLUS ID • BANG", "parser reduces");
    assertEquals(List.of(), check(fixed(silent)));
  }

  @Test
  public void anElseThatLosesInSilenceIsMadeToShift() {
    Diagnostic silent = only(cup("precedence left RP;", "s ::= IF RP s | IF RP s ELSE s | ID;"));
    assertSays(silent, "ELSE has no precedence", "parser reduces");
    assertEquals(List.of(), check(fixed(silent)));
  }

  @Test
  public void anOperatorInANonterminal() {
    assertSays(
        only(cup("", "e ::= e op e | ID; op ::= PLUS | TIMES;")),
        "hidden in a nonterminal",
        "+ e ::= e TIMES e",
        MENDED);
  }

  @Test
  public void listsThatRecurseOnBothSides() {
    assertSays(only(cup("", "l ::= l COMMA l | ID;")), "both sides", "+ l ::= l COMMA ID", MENDED);
    assertSays(only(cup("", "l ::= l l | ID | ;")), "both sides", "+ l ::= l ID", MENDED);
    assertSays(only(cup("", "l ::= l ID | ID l | ID;")), "both sides", "- l ::= ID l", MENDED);
  }

  @Test
  public void anEmptyListBeforeAName() {
    assertSays(
        only(cup("", "b ::= vs ID; vs ::= | ID ID SEMI vs;")),
        "an empty rule or list",
        "cannot tell these apart",
        "+ vs ::= vs ID ID SEMI",
        MENDED);
  }

  @Test
  public void anOptionalClause() {
    assertSays(only(cup("", "d ::= F m WITH EQ; m ::= | WITH ID;")), "+ d ::= F WITH EQ", MENDED);
  }

  @Test
  public void twoRulesForOneText() {
    assertSays(
        only(cup("", "e ::= INT | c; c ::= INT;")),
        "reduce/reduce",
        "two rules for one text",
        MENDED);
  }

  @Test
  public void anActionInTheMiddle() {
    assertSays(only(cup("", "s ::= A {: x(); :} B C | A B D;")), "action in the middle", MENDED);
  }

  @Test
  public void aGrammarThatOnlyCanonicalLrTakes() {
    Source grammar = cup("", "s ::= A x D | B y D | A y E | B x E; x ::= C; y ::= C;");
    assertSays(only(grammar), "LALR merges two states", "A C • D", "B C • D", MENDED);
  }

  @Test
  public void aSearchThatCannotEndFallsBackToTwoInputs() {
    List<Diagnostic> palindromes = check(cup("", "p ::= A p A | B p B | ;"));
    assertFalse(palindromes.isEmpty());
    palindromes.forEach(each -> assertSays(each, "cannot tell these apart"));
  }

  @Test
  public void oneMissingSemicolonInARuleIsOneCause() {
    String rules =
        "l ::= | l e; e ::= e MINUS t | t; t ::= t STAR f | f; f ::= ID | MINUS f | STAR f;";
    assertSays(only(cup("", rules)), "if the shift is what you mean", MENDED);
  }

  @Test
  public void theCourseLanguagesGetARepairForEachCause() {
    Map<String, Integer> causes = Map.of("cminus.cup", 4, "minijava.cup", 2, "tiger.cup", 4);
    causes.forEach(
        (name, count) -> {
          List<Diagnostic> found = check(example(name));
          assertEquals(name, (int) count, found.size());
          found.forEach(each -> assertSays(each, "tried: "));
        });
  }

  @Test
  public void conflictsPastTheLimitAreCounted() {
    String twice =
        IntStream.range(0, 103)
            .mapToObj(i -> Integer.toBinaryString(i).replace("0", "A ").replace("1", "B "))
            .map(text -> "s ::= " + text + "| " + text + ";\n")
            .collect(Collectors.joining());
    assertEquals(
        "0 error: CUP counts 3 conflicts besides those explained here",
        headlines(cup("", twice)).get(0));
    assertSays(only(cup("", "s ::= A" + " | A".repeat(300) + ";")), "too large");
  }

  @Test
  public void expectedConflictsAreWarnings() {
    assertFalse(GrammarAnalysis.of(example("if.cup")).diagnostics(1).get(0).isError());
  }

  @Test
  public void aRuleThatPrecedenceShutsOut() {
    assertEquals(
        List.of("3 warning: this rule is never used"),
        headlines(cup("precedence right A;", "s ::= x A | A A B; x ::= A;")));
  }

  @Test
  public void anInterruptStopsTheSlowPart() {
    GrammarAnalysis analysis = GrammarAnalysis.of(example("tiger.cup"));
    Thread.currentThread().interrupt();
    try {
      assertThrows(CancellationException.class, () -> analysis.diagnostics(0));
    } finally {
      assertTrue(Thread.interrupted());
    }
    assertEquals(4, analysis.diagnostics(0).size());
  }
}
