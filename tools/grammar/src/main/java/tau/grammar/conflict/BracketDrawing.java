package tau.grammar.conflict;

import java.util.ArrayList;
import java.util.List;
import tau.grammar.example.Counterexample;
import tau.grammar.example.Derivation;
import tau.grammar.flex.TokenTexts;
import tau.grammar.rules.Production;
import tau.source.Wording;

/**
 * A parse tree in a few lines of text: the input, and under it a bracket for each rule, the inner
 * ones first.
 *
 * <pre>
 * a + b • + c
 * └───┘         exp ::= exp PLUS exp
 * └─────────┘   exp ::= exp PLUS exp
 * </pre>
 */
final class BracketDrawing {
  /** A rule that would make a row wider than this is named by its line. */
  private static final int WIDEST = 96;

  private static final int MAX_ROWS = 10;

  private record Row(int start, int end, String caption) {}

  private final StringBuilder input = new StringBuilder();
  private final List<Integer> starts = new ArrayList<>();
  private final List<Integer> ends = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();
  private final int dot;
  private int dotColumn;

  BracketDrawing(Counterexample.Parse parse, TokenTexts texts) {
    dot = parse.dot();
    List<String> words = texts.spell(parse.tree().tokens());
    for (int i = 0; i <= words.size(); i++) {
      if (i == dot) {
        dotColumn = input.length();
        input.append("• ");
      }
      starts.add(input.length());
      if (i < words.size()) {
        ends.add(input.append(words.get(i)).length());
        input.append(' ');
      }
    }
    draw(parse.tree(), 0);
  }

  /** The text, with a dot at the conflict. */
  String input() {
    return input.toString().strip();
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>(List.of(input()));
    for (Row row : rows.subList(0, Math.min(rows.size(), MAX_ROWS))) {
      int width = row.end - row.start;
      String bracket = width == 1 ? "╵" : "└" + "─".repeat(width - 2) + "┘";
      String after = " ".repeat(Math.max(0, input().length() - row.end) + 2);
      lines.add(" ".repeat(row.start) + bracket + after + row.caption);
    }
    if (rows.size() > MAX_ROWS) {
      lines.add("and " + Wording.count(rows.size() - MAX_ROWS, "more rule"));
    }
    return lines;
  }

  /**
   * Draws a tree whose first token has this number. A chain of unit rules shares one row, and an
   * empty rule gets one only at the dot.
   */
  private void draw(Derivation top, int first) {
    Derivation tree = top;
    while (isLink(tree)) {
      tree = tree.children().get(0);
    }
    Production rule = tree.rule();
    if (rule == null) {
      return;
    }
    int next = first;
    for (Derivation child : tree.children()) {
      draw(child, next);
      next += child.tokens().size();
    }
    String text = rule.toString();
    String line = "line " + rule.span().line();
    String name = text.length() <= WIDEST - input.length() ? text : rule.lhs() + ", " + line;
    String caption = rule.lhs().isMarker() ? "the action on " + line : name;
    caption += isLink(top) ? ", as " + top.symbol() : "";
    if (next > first) {
      rows.add(new Row(starts.get(first), ends.get(next - 1), caption));
    } else if (first == dot) {
      rows.add(new Row(dotColumn, dotColumn + 1, caption));
    }
  }

  private static boolean isLink(Derivation tree) {
    return tree.children().size() == 1 && tree.children().get(0).rule() != null;
  }
}
