package tau.grammar;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static tau.grammar.SampleFiles.assertSays;
import static tau.grammar.SampleFiles.check;
import static tau.grammar.SampleFiles.cup;
import static tau.grammar.SampleFiles.example;
import static tau.grammar.SampleFiles.fixed;
import static tau.grammar.SampleFiles.headlines;
import static tau.grammar.SampleFiles.only;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.Test;
import tau.source.Diagnostic;
import tau.source.DiagnosticPrinter;
import tau.source.Source;

/** What reading a {@code .cup} file finds, short of conflicts. */
public class CupErrorTest {
  private static Source calc(String right, String wrong) {
    String text = example("calc.cup").text();
    assertTrue(right, text.contains(right));
    return Source.of("calc.cup", text.replaceFirst(Pattern.quote(right), wrong));
  }

  private static void assertMends(Source file, String headline) {
    Diagnostic first =
        check(file).stream().filter(d -> !d.fixes().isEmpty()).findFirst().orElseThrow();
    assertEquals(headline, first.span().line() + " " + first.message());
    assertEquals(List.of(), headlines(fixed(first)));
  }

  @Test
  public void slipsHaveExactFixes() {
    assertMends(calc("RESULT = a; :};", "RESULT = a; :}"), "7 a `;` is missing here");
    assertMends(calc("RPAREN;", "RPAREN"), "2 a `;` is missing here");
    assertMends(calc("TIMES, LPAREN", "TIMES LPAREN"), "2 a `,` is missing here");
    assertMends(calc("factor:b", "facter:b"), "8 `facter` is not declared");
    assertMends(calc("PLUS, ", ""), "6 `PLUS` is not declared");
    assertMends(calc("a + b; :}", "a + b; :};"), "6 this `;` ends the rule, but a `|` follows it");
    assertMends(calc("terminal Double N", "terminl Double N"), "3 CUP has no `terminl`");
    assertMends(calc("term:b", "term"), "6 this action uses `b`, but its rule has no label `b`");
  }

  @Test
  public void otherErrors() {
    assertSays(only(calc("PLUS,", "PLUS, PLUS,")), "`PLUS` is declared twice");
    assertSays(only(calc("PLUS,", "EOF, PLUS,")), "CUP declares `EOF` itself");
    assertSays(only(calc("PLUS,", "left, PLUS,")), "reserved word");
    assertSays(only(calc("exp    ::=", "exp :")), "expected `::=`");
    assertSays(
        only(calc("non terminal", "precedence left PLUS; non terminal")),
        "before the precedence lines");
    assertSays(only(Source.of("G.cup", "")), "no rules");
    assertSays(only(Source.of("G.cup", example("calc.cup").text() + "// end")), "needs a line end");
    assertSays(only(Source.of("G.cup", "t\0e\0")), "not UTF-8");
    assertSays(only(cup("", "s ::= A* B;")), "no repetition");
    assertSays(only(cup("", "s ::= A %prec A {: :};")), "before `%prec`");
    assertSays(check(cup("", "s ::= A {: x(); };")).get(0), "has no `:}`");
  }

  @Test
  public void uselessSymbolsAreReportedAtTheirRoot() {
    assertEquals(
        List.of("4 warning: `l` derives no text: each of its rules needs `l`"),
        headlines(cup("", "s ::= A l;\nl ::= l B;")));
    assertEquals(
        List.of("4 warning: the rules of `x` are never used"),
        headlines(cup("", "s ::= A;\nx ::= y A;\ny ::= B | y B;")));
    assertSays(only(cup("", "s ::= A | B t;")), "`t` derives no text: it has no rule");
  }

  @Test
  public void soundJavaIsLeftAlone() {
    String action =
        """
        {: List<Exp> b = new ArrayList<>(); int i, j = aleft; for (Exp c : b) { i++; }
           String s = "d" + 'e'; /* f */ b.forEach(g -> use(g, (int) count, java.util.List.of()));
           try { run((h, k) -> h + k); } catch (Exception m) { throw m; } RESULT = parser.n; :}""";
    String rules = "s ::= A:a " + action + " | B:b C:c D:d;";
    Source file = Source.of("G.cup", "action code {: int count; :};\n" + cup("", rules).text());
    assertEquals(List.of(), headlines(file));
  }

  @Test
  public void aLabelToTheRightOfItsAction() {
    assertSays(only(cup("", "s ::= A {: use(b); :} B:b;")), "before `b` has been read");
  }

  @Test
  public void theTreeBuildingDialectIsRead() {
    String text = "terminal A; nonterminal S; S ::= (One) A | (S) S A;\n";
    assertEquals(List.of(), headlines(Source.of("G.cup", text)));
  }

  @Test
  public void anAutomatonThatExplodesIsRefused() {
    StringBuilder rules = new StringBuilder();
    List<String> letters = List.of("ABCDEFGHIJKLMNOPQRST".split(""));
    for (String letter : letters) {
      String own = letter.toLowerCase(Locale.ROOT);
      rules.append("top ::= " + own + "; " + own + " ::= Z" + letter);
      letters.stream()
          .filter(other -> !other.equals(letter))
          .forEach(other -> rules.append(" | " + other + " " + own));
      rules.append(";\n");
    }
    assertSays(only(cup("", rules.toString())), "too large");
  }

  @Test
  public void anyBeginningOfAFileGetsMessagesAndNoCrash() {
    for (String name : List.of("calc.cup", "calc.cf", "calc.flex")) {
      String text = example(name).text();
      for (int end = 0; end < text.length(); end += name.endsWith("cup") ? 1 : 7) {
        List<Diagnostic> found = check(Source.of(name, text.substring(0, end)));
        assertEquals(found.isEmpty(), DiagnosticPrinter.PLAIN.print(found).isEmpty());
      }
    }
  }
}
