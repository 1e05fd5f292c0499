package tau.editor;

import static org.junit.Assert.assertEquals;
import static tau.editor.Editor.each;
import static tau.editor.Editor.places;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import org.junit.Test;
import tau.host.FileHost;

/** The server on grammars and lexers. */
public class GrammarFilesTest extends EditorSession {
  private static final String GRAMMAR =
      """
      terminal NUM, PLUS;
      non terminal exp;
      exp ::= exp PLUS exp // sums
            | NUM;
      """;
  private static final String LEXER =
      """
      import java_cup.runtime.Symbol;
      %%
      %cup
      Digit = [0-9]
      %%
      {Digit}+ { return new Symbol(sym.NUM); }
      "+"      { return new Symbol(sym.PLUS); }
      "1"      { return new Symbol(sym.NUM); }
      [^]      { throw new Error(yytext()); }
      """;

  @Test
  public void aConflictComesWithItsExampleAndItsFix() throws IOException {
    editor.open("g.cup", GRAMMAR);
    assertHas(editor.messages("g.cup", "conflict"), "PLUS");
    editor.quickFix("g.cup", "exp ^PLUS");
    assertHas(editor.text("g.cup"), "precedence left PLUS;");
  }

  @Test
  public void aNonTerminalShowsItsSetsAndItsRules() throws IOException {
    editor.open("g.cup", GRAMMAR);
    assertHas(
        editor.ask("hover", "g.cup", "PLUS ^exp"),
        "FIRST(exp) = { NUM }",
        "FOLLOW(exp) = { EOF, PLUS }");
    assertEquals(List.of("g.cup:2:0"), places(editor.ask("definition", "g.cup", "PLUS ^exp")));
    assertHas(each(editor.ask("documentSymbol", "g.cup", ""), "name", "detail"), "exp 2 rules");
    assertHas(editor.colours("g.cup"), "PLUS enumMember, exp type, // sums comment");
  }

  @Test
  public void aTerminalLeadsToItsLexerRuleAndBack() throws IOException {
    save("jflex/l.flex", LEXER);
    save("cup/g.cup", GRAMMAR);
    editor.open("cup/g.cup", GRAMMAR);
    assertEquals(List.of("l.flex:6:0"), places(editor.ask("definition", "cup/g.cup", "exp ^PLUS")));
    editor.open("jflex/l.flex", LEXER);
    assertEquals(
        List.of("g.cup:0:14"), places(editor.ask("definition", "jflex/l.flex", "sym.^PLUS")));
    assertEquals(3, places(editor.ask("references", "cup/g.cup", "exp ^PLUS")).size());
  }

  @Test
  public void aLexerHasItsDeadRulesAndItsMacros() throws IOException {
    editor.open("l.flex", LEXER);
    assertEquals("7:0", Editor.start(editor.messages("l.flex", "never").get(0)));
    assertHas(editor.ask("hover", "l.flex", "{Di^git}"), "Digit = [0-9]");
    assertEquals(List.of("l.flex:3:0"), places(editor.ask("definition", "l.flex", "{Di^git}")));
    assertHas(editor.colours("l.flex"), "%cup keyword, Digit macro");
  }

  /** The slow checks start by reading the lexer, which here lasts until they are interrupted. */
  @Test(timeout = 60_000)
  public void aSlowSearchHoldsNothingUpAndIsDroppedByAnEdit() throws Exception {
    save("l.flex", LEXER);
    save("g.cup", GRAMMAR);
    CountDownLatch started = new CountDownLatch(1);
    CountDownLatch dropped = new CountDownLatch(1);
    Function<String, String> endless =
        path -> {
          started.countDown();
          try {
            dropped.await();
          } catch (InterruptedException e) {
            dropped.countDown();
          }
          return LEXER;
        };
    try (Editor slow =
        Editor.initialised(folder.getRoot().toPath(), new UnsavedHost(FileHost.DEFAULT, endless))) {
      slow.open("g.cup", GRAMMAR);
      started.await();
      assertHas(slow.ask("hover", "g.cup", "PLUS ^exp"), "FIRST(exp)");
      slow.type("g.cup", "| NUM", "| NUMB");
      slow.messages("g.cup", "NUMB");
      dropped.await();
    }
  }

  @Test
  public void aLabelledGrammarIsServedToo() throws IOException {
    editor.open("g.cf", "EAdd. Exp ::= Exp \"+\" Exp ; -- sums\nEInt. Exp ::= Integer ;\n");
    editor.messages("g.cf", "conflict");
    assertHas(editor.ask("hover", "g.cf", "::= ^Exp"), "FIRST(Exp) = { Integer }");
    assertEquals(4, places(editor.ask("references", "g.cf", "::= ^Exp")).size());
    assertHas(editor.colours("g.cf"), "-- sums comment");
  }
}
