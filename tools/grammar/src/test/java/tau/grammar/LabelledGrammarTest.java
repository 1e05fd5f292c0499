package tau.grammar;

import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;
import static tau.grammar.SampleFiles.assertSays;
import static tau.grammar.SampleFiles.only;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grammar.lalr.LalrAutomaton;
import tau.host.SourceFiles;
import tau.source.Source;

/** Files in BNFC's notation. */
public class LabelledGrammarTest {
  private static final String MACROS =
      """
      entrypoints Prog, Exp ; {- a comment -}
      comment "#" ; comment "/*" "*/" ;
      P. Prog ::= [Stm] "end of" [Exp1] [Op] [Word] [Tag] ;
      separator Stm ";" ; terminator nonempty Exp1 "," ; terminator Op "" ;
      separator nonempty Word "" ; terminator Tag "." ;
      S. Stm ::= "if" Exp Stm ; T. Stm ::= "if" Exp Stm "else" Stm ; U. Stm ::= Exp ;
      I. Exp1 ::= Integer ; A. Exp ::= Exp Op Exp ; coercions Exp 1 ;
      rules Op ::= "+" | "-" Double ; internal V. Exp ::= Ident ;
      W. Word ::= String ; C. Word ::= Char ;
      position token Tag upper (letter | '_' | ["$%"])* {"!!"}? (char - ["\\n."]) ;
      """;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static Source cf(String text) {
    return Source.of("G.cf", text);
  }

  @Test
  public void errorsAreAtTheirLines() {
    assertSays(only(cf("A. Exp ::= Integer ;\nB. Exp ::= Epx ;")), "G.cf:2:12: error", "`Exp`?");
    assertSays(only(cf("A. Exp ::= Integer\nB. Exp ::= Ident ;")), "G.cf:1:19: error: a `;`");
    assertSays(only(cf("A. E ::= [E] ;")), "`separator E");
    assertSays(only(cf("_. E ::= Integer ;")), "labelled `_` has just E");
    assertSays(only(cf("A. E ::= Ident | Integer ;")), "one alternative");
    assertSays(only(cf("add. E ::= Ident ;")), "error: the label `add` has no `define`");
    assertEquals(
        List.of(), SampleFiles.check(cf("N. E ::= Integer ; z. E ::= \"z\" ; define z = N 0 ;")));
    assertSays(only(cf("A. E ::= T1 ; token T1 digit ;")), "cannot end in a digit");
    assertSays(only(cf("A. E ::= T ; token T digit* ;")), "empty text");
    assertSays(only(cf("A. E ::= T Integer ; token T digit+ ;")), "never match", "`1`");
    assertSays(
        only(cf("A. E ::= Ident ; A. E ::= Integer ;")), "error: the label `A` is used twice");
  }

  @Test
  public void whatElseBnfcRefusesIsRefused() {
    String rule = "N. E ::= Integer ; ";
    assertSays(only(cf("A. S ::= T ; B. T ::= S ;")), "error: no rule has a keyword or a token");
    assertSays(only(cf(rule + "define z = N 0 ;")), "1:27: error: no rule has the label `z`");
    assertSays(only(cf(rule + "define N x = x ;")), "error", "begins with a small letter");
    assertSays(only(cf("S. S ::= E ; coercions E 2 ;")), "error: `E` has no trees");
    assertSays(
        SampleFiles.check(cf(rule + "B. E ::= \"{\" E ; layout \"of\" ;")).get(1),
        "error: layout needs a rule with \"}\" and \";\"");
    assertSays(only(cf("N. E ::= Integer \";\" ; layout toplevel ;")), "warning");
  }

  @Test
  public void operatorsAreGivenLevels() {
    assertSays(
        only(cf("M. E ::= E \"*\" E ; A. E ::= E \"+\" E ; N. E ::= Integer ;")),
        "warning",
        "+ A. E ::= E \"+\" E1",
        "+ M. E1 ::= E1 \"*\" E2",
        "leaves no conflicts");
  }

  @Test
  public void everyMacroAndTokenIsRead() {
    String input = "if 1 - 2.5e-3 (2) 3 # c\n end /* * */ of 4, + \"s\\\"\" '\\n' A_$!!x.";
    assertEquals(
        List.of(), GrammarAnalysis.of(cf(MACROS)).run(Source.of("in", input)).diagnostics());
  }

  @Test
  public void theAutomatonIsThatOfRealBnfc() throws Exception {
    for (Source file :
        List.of(
            cf(MACROS),
            SourceFiles.read("lang/Tau.cf"),
            SourceFiles.read("labs/starter/after-2/Tau.cf"))) {
      LalrAutomaton ours = GrammarAnalysis.of(file).automaton();
      LalrAutomaton real = GrammarAnalysis.of(cupFromBnfc(file)).automaton();
      assertEquals(file.name(), real.stateCount(), ours.stateCount());
      assertEquals(file.name(), real.conflicts().size(), ours.conflicts().size());
    }
  }

  private Source cupFromBnfc(Source file) throws Exception {
    File place = folder.newFolder();
    Files.writeString(place.toPath().resolve("G.cf"), file.text());
    ProcessBuilder bnfc = new ProcessBuilder("bnfc", "--java", "--jflex", "G.cf").directory(place);
    try {
      assertEquals(0, bnfc.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor());
    } catch (IOException missing) {
      assumeTrue("bnfc is not installed", System.getenv("CI") != null);
      throw missing;
    }
    return SourceFiles.read(place + "/g/_cup.cup");
  }
}
