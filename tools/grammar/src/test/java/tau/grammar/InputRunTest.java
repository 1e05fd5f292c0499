package tau.grammar;

import static java.util.Objects.requireNonNull;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static tau.grammar.SampleFiles.assertSays;
import static tau.grammar.SampleFiles.cup;
import static tau.grammar.SampleFiles.example;
import static tau.grammar.SampleFiles.flex;

import java.util.List;
import org.junit.Test;
import tau.grammar.flex.LexerAnalysis;
import tau.grammar.input.LexerRun;
import tau.grammar.input.ParserRun;
import tau.source.Source;

/** Lexers and grammars tried on inputs. */
public class InputRunTest {
  private static List<String> tokens(Source lexer, String input) {
    return LexerRun.of(LexerAnalysis.of(lexer), Source.of("in", input)).lexemes().stream()
        .filter(lexeme -> lexeme.terminal() != null)
        .map(lexeme -> lexeme.terminal() + " " + lexeme.span().text())
        .toList();
  }

  private static ParserRun calc(String input) {
    LexerAnalysis lexer = LexerAnalysis.of(example("calc.flex"));
    return GrammarAnalysis.of(example("calc.cup"), lexer).run(Source.of("in", input));
  }

  @Test
  public void statesAnchorsLookaheadsAndPushback() {
    String rules =
        """
        ^"#" { return t(sym.DIRECTIVE); }
        [a-z]+ / " "* "(" { return t(sym.CALL); }
        [a-z]+ / "." { return t(sym.OBJECT); }
        "<" { yybegin(TAG); }
        <TAG> [^>]+ { return t(sym.TAG); }
        <TAG> ">" { yybegin(YYINITIAL); }
        "--" { yypushback(1); return t(sym.MINUS); }
        [^] { }\
        """;
    assertEquals(
        List.of(
            "DIRECTIVE #",
            "CALL fun",
            "OBJECT it",
            "TAG a😀(",
            "MINUS -",
            "MINUS -",
            "DIRECTIVE #"),
        tokens(flex("%xstate TAG", rules), "# #fun  (it.<a😀(>---\n#"));
  }

  @Test
  public void aTokenThatIsReadInPiecesHasAllItsText() {
    String rules =
        """
        ' { yybegin(QUOTE); }
        <QUOTE> ' { yybegin(YYINITIAL); return t(sym.STRING); }
        <QUOTE> [^] { text.append(yytext()); }
        a { return t(sym.A); }
        " " { }\
        """;
    assertEquals(
        List.of("STRING 'b c'", "A a", "STRING ''"),
        tokens(flex("%xstate QUOTE", rules), "'b c' a ''"));
  }

  @Test
  public void aMethodMayNameTheTerminal() {
    String method = "%{\n  Symbol word() { if (x) { log(); } return new Symbol(sym.WORD); }\n%}";
    assertEquals(List.of("WORD a"), tokens(flex(method, "a { return word(); }"), "a"));
  }

  @Test
  public void javaThatIsNotRunIsOwnedUpTo() {
    Source lexer = flex("", "a { if (x) return t(sym.A); return t(sym.B); }");
    assertSays(
        LexerRun.of(LexerAnalysis.of(lexer), Source.of("in", "aa")).diagnostics().get(0),
        "to give A");
  }

  @Test
  public void onlyAnActionThatIsSureToStopRejectsItsText() {
    String method = "%{\n  void fail() { throw new Error(); }\n%}\n%state NOTE";
    String rules =
        """
        a { if (x) throw new Error(); }
        b { fail(); }
        c { System.exit(1); }
        d { yybegin(NOTE); }
        <<EOF>> { return t(sym.EOF); }
        <NOTE> <<EOF>> { fail(); }\
        """;
    LexerAnalysis lexer = LexerAnalysis.of(flex(method, rules));
    assertSays(
        LexerRun.of(lexer, Source.of("in", "a")).diagnostics().get(0), "warning", "is not run");
    assertSays(LexerRun.of(lexer, Source.of("in", "b")).diagnostics().get(0), "rejects `b`");
    assertSays(LexerRun.of(lexer, Source.of("in", "c")).diagnostics().get(0), "rejects `c`");
    assertSays(
        LexerRun.of(lexer, Source.of("in", "d")).diagnostics().get(0), "rejects the end of the");
    assertEquals(List.of(), LexerRun.of(lexer, Source.of("in", "")).diagnostics());
  }

  @Test
  public void aLexerThatNeverAdvancesIsStopped() {
    LexerRun run = LexerRun.of(LexerAnalysis.of(flex("", "a* { }")), Source.of("in", "aab"));
    assertSays(run.diagnostics().get(0), "in:1:3: error: the lexer never gets past `b`");
  }

  @Test
  public void aSyntaxErrorListsExactlyWhatCouldStandThere() {
    assertSays(calc("(1 2").diagnostics().get(0), "in:1:4:", "expected `+`, `*` or `)`\n");
    assertSays(calc("1 )").diagnostics().get(0), "expected the end of the file, `+` or `*`\n");
    assertSays(calc("1 +\n").diagnostics().get(0), "in:1:4:", "end of file", "`(` or NUMBER");
    assertSays(calc("1 ? )").diagnostics().get(0), "the lexer rejects `?`");
    assertNull(calc("1 +").tree());
  }

  @Test
  public void aCycleOfRulesIsStopped() {
    LexerAnalysis lexer = LexerAnalysis.of(flex("", "a { return t(sym.A); }"));
    Source grammar = cup("", "top ::= u; s ::= s | A; u ::= s;");
    ParserRun run = GrammarAnalysis.of(grammar, lexer).run(Source.of("in", "a"));
    assertSays(run.diagnostics().get(0), "reduces for ever");
  }

  @Test
  public void aLongListThatRecursesOnTheRightIsNoCycle() {
    LexerAnalysis lexer = LexerAnalysis.of(flex("", "a { return t(sym.A); }"));
    GrammarAnalysis list = GrammarAnalysis.of(cup("", "l ::= A rest | ; rest ::= l;"), lexer);
    assertEquals(List.of(), list.run(Source.of("in", "a".repeat(12_000))).diagnostics());
  }

  @Test
  public void aLabelledGrammarBringsItsLexer() {
    ParserRun run = GrammarAnalysis.of(example("calc.cf")).run(Source.of("in", "1*2"));
    assertEquals(
        """
        Exp1 Mul
        ├─ Exp2 Num
        │  └─ Integer 1
        ├─ "*"
        └─ Exp2 Num
           └─ Integer 2
        """,
        requireNonNull(run.tree()).outline().text());
  }
}
