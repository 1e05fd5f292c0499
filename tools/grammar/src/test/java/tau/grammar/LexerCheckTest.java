package tau.grammar;

import static org.junit.Assert.assertEquals;
import static tau.grammar.SampleFiles.assertSays;
import static tau.grammar.SampleFiles.cup;
import static tau.grammar.SampleFiles.example;
import static tau.grammar.SampleFiles.fixed;
import static tau.grammar.SampleFiles.flex;
import static tau.grammar.SampleFiles.headlines;
import static tau.grammar.SampleFiles.only;

import java.util.List;
import org.junit.Test;
import tau.source.Diagnostic;
import tau.source.Source;

/** What checking a JFlex file finds, alone and with a grammar. */
public class LexerCheckTest {
  private static final String REST = "\n[^] { }";
  private static final String NAME = "[a-z]+ { return token(sym.ID); }";

  @Test
  public void soundLexersGetNoMessage() {
    assertEquals(List.of(), headlines(example("calc.flex"), example("calc.cup")));
    String rules =
        """
        "/*" ~"*/" | "//" .* { }
        \\" ([^\\"\\\\\\n] | \\\\.)* \\" { return token(sym.STRING); }
        ' { yybegin(QUOTE); }
        <QUOTE> {
          ' { yybegin(YYINITIAL); }
          [^] { }
        }\
        """;
    assertEquals(List.of(), headlines(flex("%xstate QUOTE", rules + REST)));
  }

  @Test
  public void aHiddenRuleNamesWhatHidesIt() {
    Diagnostic hidden = only(flex("", NAME + "\n\"if\" { return token(sym.ID); }" + REST));
    assertSays(
        hidden, "L.flex:7:1: warning: this rule can never match", "takes `if` first", "line 6");
  }

  @Test
  public void patternsThatRunOn() {
    assertSays(only(flex("", "\"/*\" [^]*? \"*/\" { }" + REST)), "end of a comment", "no lazy");
    assertSays(only(flex("", "\"/*\" ([^*] | \\*[^/])* \"*\"+ \"/\" { }" + REST)), "`/***/ b");
    assertSays(only(flex("", "\\\" .* \\\" { }" + REST)), "end of a string");
    assertSays(only(flex("", NAME.replace("z", "z ") + REST)), "end of a name");
  }

  @Test
  public void emptyMatchesAndMissingCharacters() {
    assertSays(only(flex("", "[0-9]* { }" + REST)), "matches the empty text");
    assertSays(only(flex("", NAME + "\n. { }")), "no rule takes `\\n` or `\\r`");
    assertSays(only(flex("", NAME + "\n\\s { }")), "no rule takes `!`", "`[^]`");
  }

  @Test
  public void whatCupNeedsOfALexer() {
    String text = flex("", NAME + REST).text();
    Diagnostic noCup = only(Source.of("L.flex", text.replace("%cup\n", "")));
    assertSays(noCup, "error", "no `%cup`");
    assertEquals(List.of(), headlines(fixed(noCup)));
    assertSays(only(Source.of("L.flex", text.replace("%cup", "%type Symbol"))), "end of the file");
    assertSays(only(flex("", "<<EOF>> { }" + REST)), "returns nothing");
    assertEquals(List.of(), headlines(flex("", "<<EOF>> { System.exit(0); }" + REST)));
    assertSays(only(flex("%char", "[^] { return new Symbol(sym.A, yychar, 0); }")), "a long");
  }

  @Test
  public void jflexsErrorsAreAtTheirPlaces() {
    Diagnostic macro = only(flex("Digit = [0-9]", "{Digt} { }" + REST));
    assertSays(macro, "L.flex:6:2: error: the macro `Digt` is not declared");
    assertEquals(List.of(), headlines(fixed(macro)));
    assertSays(only(flex("A = {B}", "{A} { }")), "L.flex:4:6: error: the macro `B`");
    assertSays(only(flex("A = a{A}", "{A} { }")), "L.flex:4:1: error", "cycle");
    assertSays(only(flex("A = a", "[^] { }")), "L.flex:4:1: warning", "never used");
    assertSays(only(flex("%lines", "[^] { }")), "L.flex:4:1: error", "`%line`");
    assertSays(only(flex("", "<YYINITAL> a { }")), "L.flex:6:2: error", "`YYINITIAL`");
    assertSays(only(flex("", "a { }\n\"b { }")), "L.flex:7:", "inside a string");
    assertSays(only(flex("", "a { }\n* { }")), "L.flex:7:1: error: unexpected `*`");
    assertSays(only(flex("", "[z-a] { }")), "L.flex:6:", "range");
    assertSays(only(flex("", "a { if (x) { }" + REST)), "L.flex:6:", "no `}`");
  }

  @Test
  public void aFormFeedDoesNotShiftTheLines() {
    assertSays(only(flex("\f", "[0-9]* { }" + REST)), "L.flex:6:1:");
  }

  @Test
  public void aLexerThatExplodesIsRefused() {
    assertSays(only(flex("", "(a|b)* a (a|b){20} { }")), "too large");
    assertSays(only(flex("", "(a{100}){100} { }")), "limit");
  }

  @Test
  public void aLexerAndAGrammarAreHeldAgainstEachOther() {
    Source lexer =
        flex("", NAME + "\nif { return token(sym.IF); }\n\\+ { return token(sym.PLUSS); }" + REST);
    assertEquals(
        List.of(
            "7 warning: this rule can never match",
            "1 warning: the lexer never gives `IF`",
            "1 warning: the lexer never gives `PLUS`",
            "8 error: the grammar has no terminal `PLUSS`"),
        headlines(lexer, cup("", "s ::= IF ID PLUS;")));
  }

  @Test
  public void theToolkitsOwnFilesAreClean() {
    assertEquals(
        List.of(),
        headlines(
            tau.host.SourceFiles.read("lexer/Tau.flex"),
            tau.host.SourceFiles.read("parser/Tau.cup")));
  }
}
