package tau.grader.syllabus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.source.Source;
import tau.source.Span;

/** Recognises programs by the very rules that the handouts print, with Earley's algorithm. */
public final class LabGrammar {
  private static final String START = "Start";

  /** A rule for {@code category}, begun at the token {@code origin}, matched up to {@code dot}. */
  private record Item(String category, int rule, int dot, int origin) {
    Item advanced() {
      return new Item(category, rule, dot + 1, origin);
    }
  }

  private final Map<String, List<List<String>>> rules = new HashMap<>();

  public LabGrammar(int lab) throws IOException {
    for (String definition : Handouts.grammar(lab)) {
      define(List.of(definition.replaceFirst(" ;$", "").split(" ", -1)));
    }
    add(START, rules.containsKey("Program") ? "Program" : "Decl", "EOF");
  }

  private void define(List<String> words) {
    switch (words.get(0)) {
      case "comment", "token" -> {}
      case "coercions" -> levels(words.get(1), Integer.parseInt(words.get(2)));
      case "separator", "terminator" -> list(words);
      case "rules" ->
          words.stream().skip(3).filter(w -> !w.equals("|")).forEach(w -> add(words.get(1), w));
      default -> add(words.get(1), words.stream().skip(3).toArray(String[]::new));
    }
  }

  private void levels(String category, int tightest) {
    for (int level = 0; level < tightest; level++) {
      add(level == 0 ? category : category + level, category + (level + 1));
    }
    add(category + tightest, "\"(\"", category, "\")\"");
  }

  private void list(List<String> words) {
    String item = words.get(words.size() - 2);
    String between = words.get(words.size() - 1);
    String list = "[" + item + "]";
    if (!words.contains("nonempty")) {
      add(list);
    }
    if (between.equals("\"\"")) {
      add(list, item, list);
    } else {
      add(list, item);
      add(list, item, between, list);
    }
  }

  private void add(String category, String... symbols) {
    rules.computeIfAbsent(category, unused -> new ArrayList<>()).add(List.of(symbols));
  }

  /** The first token that cannot continue the program, if there is one. */
  public Optional<Span> syntaxError(Source source) {
    List<Map<String, List<Item>>> chart = new ArrayList<>();
    List<Item> alive = List.of(new Item(START, 0, 0, 0));
    for (Token token : Lexer.scan(source).tokens()) {
      alive = advanced(close(alive, chart), terminal(token));
      if (alive.isEmpty()) {
        return Optional.of(token.span());
      }
    }
    return Optional.empty();
  }

  /** Predicts and completes. Adds a column to the chart: its items, by the symbol they wait for. */
  private Map<String, List<Item>> close(List<Item> seeds, List<Map<String, List<Item>>> chart) {
    Map<String, List<Item>> waiting = new HashMap<>();
    int here = chart.size();
    chart.add(waiting);
    Set<Item> seen = new HashSet<>();
    List<Item> work = new ArrayList<>(seeds);
    while (!work.isEmpty()) {
      Item item = work.remove(work.size() - 1);
      if (!seen.add(item)) {
        continue;
      }
      List<String> symbols = rulesOf(item.category()).get(item.rule());
      if (item.dot() == symbols.size()) {
        work.addAll(advanced(chart.get(item.origin()), item.category()));
        continue;
      }
      String next = symbols.get(item.dot());
      for (int rule = 0; rule < rulesOf(next).size() && !waiting.containsKey(next); rule++) {
        work.add(new Item(next, rule, 0, here));
      }
      waiting.computeIfAbsent(next, unused -> new ArrayList<>()).add(item);
      if (rulesOf(next).contains(List.<String>of())) {
        work.add(item.advanced());
      }
    }
    return waiting;
  }

  private List<List<String>> rulesOf(String symbol) {
    return rules.getOrDefault(symbol, List.of());
  }

  private static List<Item> advanced(Map<String, List<Item>> column, String symbol) {
    return column.getOrDefault(symbol, List.of()).stream().map(Item::advanced).toList();
  }

  /** The handouts' name for a token. Names and numbers have fewer forms there than in Tau. */
  private static String terminal(Token token) {
    String text = token.text();
    return switch (token.kind()) {
      case NAME -> text.matches("\\w+") ? "Ident" : "";
      case INT -> text.matches("\\d+") ? "Integer" : "";
      case LONG -> text.matches("\\d+L") ? "Long" : "";
      case DOUBLE -> text.contains("_") ? "" : "Real";
      case CHAR -> "Character";
      case STRING -> "Text";
      case EOF -> "EOF";
      default -> text.equals("_") ? "Ident" : '"' + text + '"';
    };
  }
}
