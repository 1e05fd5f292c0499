package tau.grammar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grammar.conflict.Cause;
import tau.grammar.conflict.ExplainedConflict;
import tau.grammar.example.Counterexample;
import tau.grammar.example.Counterexample.Parse;
import tau.grammar.example.Counterexample.Proof;
import tau.grammar.lalr.Conflict;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.source.Diagnostic;
import tau.source.Source;

/** Holds examples, repairs and counts against other programs. -Dfuzz.grammars tries more. */
public class RandomGrammarTest {
  private static final int GRAMMARS = Integer.getInteger("fuzz.grammars", 120);
  private static final List<String> NAMES = List.of("s", "t", "u", "A", "B", "C", "D", "A", "B");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static Source random(int seed, boolean withExtras) {
    Random random = new Random(seed * 7919L);
    StringBuilder rules = new StringBuilder();
    for (String lhs : NAMES.subList(0, 3)) {
      List<String> alternatives = new ArrayList<>();
      for (int i = random.nextInt(3); i >= 0; i--) {
        StringBuilder rhs = new StringBuilder();
        for (int length = random.nextInt(4); length > 0; length--) {
          rhs.append(withExtras && random.nextInt(9) == 0 ? "{: :} " : "");
          rhs.append(NAMES.get(random.nextInt(NAMES.size()))).append(' ');
        }
        alternatives.add(rhs + (withExtras && random.nextInt(9) == 0 ? "%prec B " : ""));
      }
      rules.append(lhs).append(" ::= ").append(String.join("| ", alternatives)).append(";\n");
    }
    String levels = withExtras ? "precedence left A; precedence nonassoc B;\n" : "";
    return Source.of("G.cup", "terminal A, B, C, D; non terminal s, t, u;\n" + levels + rules);
  }

  @Test
  public void aGeneralParserConfirmsEachExample() {
    Set<Proof> proofs = new HashSet<>();
    for (int seed = 0; seed < GRAMMARS; seed++) {
      Source source = random(seed, seed % 3 == 0);
      GrammarAnalysis analysis = GrammarAnalysis.of(source);
      int reported = 0;
      for (ExplainedConflict explained : analysis.conflicts()) {
        confirm(source.text(), analysis.automaton().grammar(), explained);
        proofs.add(explained.example().proof());
        reported += explained.reported().size();
      }
      int all = analysis.automaton().conflicts(Conflict.Settlement.REPORTED).size();
      assertEquals(source.text(), all, reported);
      assertTrue(
          source.text(),
          all == 0 || analysis.diagnostics(0).stream().anyMatch(Diagnostic::isError));
    }
    assertTrue(proofs.containsAll(List.of(Proof.AMBIGUITY, Proof.LOOKAHEAD)));
  }

  private static void confirm(
      String file, ContextFreeGrammar grammar, ExplainedConflict explained) {
    Counterexample example = explained.example();
    Parse one = example.reducing();
    Parse other = example.rival();
    for (Parse parse : List.of(one, other)) {
      int trees = new ParseCounter(grammar, parse.tree().tokens()).trees(parse.tree().symbol());
      assertTrue(file, trees >= (example.isAmbiguity() ? 2 : 1));
    }
    assertTrue(file, one.tree().rules().contains(explained.first().reduce()));
    if (example.isAmbiguity()) {
      assertEquals(file, one.tree().tokens(), other.tree().tokens());
    } else if (example.proof() == Proof.LOOKAHEAD) {
      List<GrammarSymbol> seen = one.tree().tokens().subList(0, one.dot() + 1);
      assertEquals(file, seen, other.tree().tokens().subList(0, other.dot() + 1));
      assertTrue(file, explained.first().terminals().contains(seen.get(one.dot())));
    }
  }

  @Test
  public void aChangeToTheRulesKeepsTheLanguage() {
    int tried = 0;
    for (int seed = 0; seed < GRAMMARS; seed++) {
      Source source = random(seed, false);
      GrammarAnalysis analysis = GrammarAnalysis.of(source);
      for (ExplainedConflict explained : analysis.conflicts()) {
        if (explained.repair() != null && explained.cause() != Cause.OPEN_FORM) {
          assertSameTexts(
              source, analysis.automaton().grammar(), explained.repair().repaired(), List.of());
          tried++;
        }
      }
    }
    assertTrue(tried > 10);
  }

  private static void assertSameTexts(
      Source file, ContextFreeGrammar one, ContextFreeGrammar other, List<GrammarSymbol> text) {
    assertEquals(
        file.text() + text + other.productions(),
        new ParseCounter(one, text).trees(one.start()) > 0,
        new ParseCounter(other, text).trees(one.start()) > 0);
    for (GrammarSymbol next :
        text.size() < 4 ? one.terminals().subList(2, 6) : List.<GrammarSymbol>of()) {
      assertSameTexts(file, one, other, Stream.concat(text.stream(), Stream.of(next)).toList());
    }
  }

  @Test
  public void cupCountsTheSameConflictsInTheSameStates() throws Exception {
    for (int seed = 0; seed < GRAMMARS; seed++) {
      Source source = random(seed, true);
      List<Integer> ours =
          GrammarAnalysis.of(source).automaton().conflicts(Conflict.Settlement.REPORTED).stream()
              .map(Conflict::state)
              .sorted()
              .toList();
      assertEquals(source.text(), statesThatCupReports(source), ours);
    }
  }

  private List<Integer> statesThatCupReports(Source source) throws Exception {
    Path file = Files.writeString(folder.getRoot().toPath().resolve("G.cup"), source.text());
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    PrintStream errors = System.err;
    InputStream input = System.in;
    System.setErr(new PrintStream(said, true, UTF_8));
    try {
      java_cup.Main.main(
          new String[] {
            "-expect", "9999", "-destdir", folder.getRoot().toString(), file.toString()
          });
    } finally {
      System.setErr(errors);
      System.setIn(input);
    }
    return Pattern.compile("conflict found in state #(\\d+)")
        .matcher(said.toString(UTF_8))
        .results()
        .map(state -> Integer.valueOf(state.group(1)))
        .sorted()
        .toList();
  }
}
