package tau.driver.bench;

import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tau.driver.Tools;
import tau.grammar.GrammarAnalysis;
import tau.grammar.lalr.Conflict.Settlement;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.PrecedenceLevel;
import tau.grammar.rules.Production;
import tau.host.SourceFiles;

/**
 * {@code tau check} beside {@code bison -Wcounterexamples} on the same rules: those of the
 * examples, or of every {@code .cup} under the folder that the variable GRAMMARS names.
 */
final class GrammarConflicts implements Section {
  private static final String OURS = "exec \"$1\" check --expect 99999 \"$2\" 2>/dev/null";
  private static final String BISON =
      "timeout 10 bison -Wcounterexamples -o \"$1\" \"$2\" 2>/dev/null; [ $? -le 124 ]";

  @Override
  public String name() {
    return "grammars";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    if (!Tools.isInstalled("bison")) {
      Table.line("%nThe grammars need bison");
      return;
    }
    Table table =
        new Table(
            "Explaining conflicts; bison is stopped after 10 s",
            "Grammar",
            "States",
            "Conflicts",
            "Tau",
            "Bison",
            "Speed");
    double[] total = new double[2];
    for (Path file : grammars()) {
      GrammarAnalysis analysis = GrammarAnalysis.of(SourceFiles.read(file.toString()));
      if (!analysis.isSound()) {
        continue;
      }
      Path rules =
          Files.writeString(
              watch.folder().resolve("G.y"), forBison(analysis.automaton().grammar()));
      Path parser = watch.folder().resolve("G.c");
      double[] seconds =
          watch.race(
              List.of(
                  command("sh", "-c", OURS, "sh", TAU, file),
                  command("sh", "-c", BISON, "sh", parser, rules)));
      total[0] += seconds[0];
      total[1] += seconds[1];
      String states = String.valueOf(analysis.automaton().stateCount());
      String conflicts = String.valueOf(analysis.automaton().conflicts(Settlement.REPORTED).size());
      row(table, file.getFileName().toString(), states, conflicts, seconds);
    }
    row(table, "All", "", "", total);
  }

  private static List<Path> grammars() throws IOException {
    Path folder = Path.of(System.getenv().getOrDefault("GRAMMARS", "examples/grammars"));
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(".cup")).sorted().toList();
    }
  }

  private static void row(
      Table table, String name, String states, String conflicts, double[] seconds) {
    table.row(
        name,
        states,
        conflicts,
        Table.time(seconds[0]),
        Table.time(seconds[1]),
        Table.ratio(seconds[1] / seconds[0]));
  }

  private static String forBison(ContextFreeGrammar grammar) {
    StringBuilder text = new StringBuilder("%token " + names(grammar.terminals()) + "\n");
    for (PrecedenceLevel level : grammar.levels()) {
      if (!level.terminals().isEmpty()) {
        text.append("%" + level.associativity() + " " + names(level.terminals()) + "\n");
      }
    }
    text.append("%start " + names(List.of(grammar.start())) + "\n%%\n");
    for (Production rule : grammar.productions()) {
      if (!rule.equals(grammar.startRule())) {
        GrammarSymbol terminal = rule.precedenceTerminal();
        String prec = terminal == null ? "" : " %prec " + names(List.of(terminal));
        text.append(names(List.of(rule.lhs())) + ": " + names(rule.rhs()) + prec + ";\n");
      }
    }
    return text.toString();
  }

  private static String names(List<GrammarSymbol> symbols) {
    return symbols.stream().map(symbol -> "s" + symbol.index()).collect(Collectors.joining(" "));
  }
}
