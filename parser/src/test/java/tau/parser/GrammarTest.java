package tau.parser;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.Test;
import tau.host.FileHost;
import tau.host.SourceFiles;
import tau.lexer.TokenKind;
import tau.source.Source;
import tau.syntax.Decl.Fixity;
import tau.syntax.OperatorTable;
import tau.syntax.OperatorTable.Infix;
import tau.syntax.Outline;

/** Tau.cf, Tau.cup, the operator table and the labels of printed trees all agree. */
public class GrammarTest {
  private static final String CF = SourceFiles.read("lang/Tau.cf").text();
  private static final List<MatchResult> CF_RULES =
      matches("(?m)^([A-Z]\\w*)\\. +(\\w+) +::=((?: +[^ ;]+)*) ;", CF);

  private static List<MatchResult> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().toList();
  }

  /** A symbol of Tau.cf by its name in Tau.cup, where precedence stands in for most levels. */
  private static String fromCf(String symbol) {
    if (symbol.startsWith("[")) {
      return fromCf(symbol.substring(1, symbol.length() - 1)).toLowerCase(Locale.ROOT) + "_list";
    } else if (symbol.startsWith("\"")) {
      return kindOf(symbol).name();
    } else if (symbol.matches("Name|Operator|.*Token")) {
      return symbol.replace("Token", "").toUpperCase(Locale.ROOT);
    }
    return switch (symbol) {
      case "Exp9" -> "bare_exp";
      case "Exp10" -> "word_exp";
      case "Exp11" -> "closed_exp";
      case "Entry" -> "program";
      default -> symbol.replaceAll("\\d", "").toLowerCase(Locale.ROOT);
    };
  }

  private static TokenKind kindOf(String quoted) {
    return Stream.of(TokenKind.values())
        .filter(kind -> quoted.equals('"' + kind.spelling() + '"'))
        .findFirst()
        .orElseThrow();
  }

  private static String fromCup(String symbol) {
    return symbol.replaceAll("[1_]$", "");
  }

  @Test
  public void theTwoGrammarsHaveTheSameLabelledRules() {
    List<String> cf = new ArrayList<>();
    for (MatchResult rule : CF_RULES) {
      List<String> right =
          matches("\\S+", rule.group(3)).stream().map(word -> fromCf(word.group())).toList();
      cf.add(rule.group(1) + ". " + fromCf(rule.group(2)) + " ::= " + right);
    }
    List<String> cup = new ArrayList<>();
    for (Rule rule : Rule.all(FileHost.DEFAULT.resource(Rule.GRAMMAR))) {
      List<String> right =
          rule.right().stream().filter(s -> !s.equals("PROMPT")).map(GrammarTest::fromCup).toList();
      if (rule.label().isEmpty()) {
        assertTrue(rule + " needs a label", rule.left().matches("start|.*_list1?"));
      } else if (!rule.label().equals("_")) {
        cup.add(rule.label() + ". " + fromCup(rule.left()) + " ::= " + right);
      }
    }
    assertEquals(matches("(?m)^[A-Z]\\w*\\.", CF).size(), cf.size());
    assertEquals(sortedLines(cf), sortedLines(cup));
  }

  private static String sortedLines(List<String> lines) {
    return lines.stream().sorted().collect(Collectors.joining("\n"));
  }

  @Test
  public void builtInOperatorsHaveOneLevelEverywhere() {
    // CUP's lines start with those of the open forms and of assignment, and then come 1 to 7.
    List<MatchResult> cupLevels =
        matches("(?m)^precedence (\\w+) +([^;]*);", FileHost.DEFAULT.resource(Rule.GRAMMAR));
    List<MatchResult> rules = matches("Exp(\\d) ::= Exp(\\d) (\"\\S+\") Exp(\\d)", CF);
    assertEquals(
        Stream.of(TokenKind.values())
            .filter(kind -> OperatorTable.BUILT_IN.infix(kind.spelling()).isPresent())
            .count(),
        rules.size());
    for (MatchResult rule : rules) {
      int level = Integer.parseInt(rule.group(1));
      boolean left = rule.group(2).equals(rule.group(1));
      boolean right = rule.group(4).equals(rule.group(1));
      TokenKind kind = kindOf(rule.group(3));
      Fixity fixity = left ? Fixity.INFIXL : right ? Fixity.INFIXR : Fixity.INFIX;
      assertEquals(
          new Infix(level, fixity), OperatorTable.BUILT_IN.infix(kind.spelling()).orElseThrow());
      MatchResult line = cupLevels.get(level + 1);
      assertEquals(left ? "left" : right ? "right" : "nonassoc", line.group(1));
      assertTrue(kind.name(), List.of(line.group(2).split(", ")).contains(kind.name()));
    }
  }

  @Test
  public void rulesAreNumberedAsInCupsTables() {
    List<Rule> rules = Rule.all(FileHost.DEFAULT.resource(Rule.GRAMMAR));
    for (int number = 0; number < rules.size(); number++) {
      assertEquals(
          rules.get(number).label(), Automaton.length(number), rules.get(number).right().size());
    }
  }

  @Test
  public void theSampleUsesEveryRuleAndItsTreeOnlyTheirLabels() {
    Source sample = SourceFiles.read(Trees.EVERY_RULE);
    Set<String> labels = new TreeSet<>(CF_RULES.stream().map(rule -> rule.group(1)).toList());
    for (MatchResult node : matches("─ (\\w+)", Outline.of(Parser.parse(sample)).text())) {
      assertTrue(node.group(1), labels.contains(node.group(1)));
    }
    matches("reduce  (\\w+)\\.", ParseTrace.print(sample, FileHost.DEFAULT))
        .forEach(step -> labels.remove(step.group(1)));
    assertEquals(Set.of("Decls", "Eval"), labels);
  }

  @Test
  public void theActionsAreFewEnoughForHotSpotToCompile() {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    String actions = "parser/target/classes/tau/parser/Grammar$CUP$Grammar$actions.class";
    assertEquals(0, ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", actions));
    int size =
        matches("(?m)^ *(\\d+): [a-z]", listing.toString()).stream()
            .mapToInt(op -> Integer.parseInt(op.group(1)))
            .max()
            .orElseThrow();
    assertTrue(size + " bytes", size < 8_000);
  }
}
