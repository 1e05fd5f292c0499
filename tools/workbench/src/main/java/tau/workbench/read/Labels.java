package tau.workbench.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.source.Spelling;

/** The labels of one method: where each is defined and used, and whether the two agree. */
final class Labels {
  private final List<Statement> statements;
  private final List<Diagnostic> faults;
  private final Map<String, Span> defined = new LinkedHashMap<>();
  private final Set<String> ambiguous = new HashSet<>();
  private final List<Token> uses = new ArrayList<>();
  private final List<Token> offsets = new ArrayList<>();
  private final List<LoneWord> loneWords = new ArrayList<>();

  /** A word alone on its line, which is a label without its colon if something jumps to it. */
  private record LoneWord(Token word, int index, Diagnostic otherwise) {}

  Labels(List<Statement> statements, List<Diagnostic> faults) {
    this.statements = statements;
    this.faults = faults;
  }

  List<Token> uses() {
    return uses;
  }

  /** In {@code .catch} and {@code .var}, classic Jasmin takes a byte offset for a label. */
  String useOrOffset(Token token) {
    if (token.isNumeric() && Offsets.isAbsolute(token.text())) {
      offsets.add(token);
      return Integer.toString(Integer.parseInt(token.text()));
    }
    uses.add(token);
    return token.text();
  }

  void define(Token name) {
    Span first = defined.putIfAbsent(name.text(), name.span());
    if (first == null) {
      statements.add(new Label(name.text(), name.span(), null));
    } else {
      ambiguous.add(name.text());
      faults.add(
          name.error("the label " + name.shown() + " is defined twice in this method")
              .label(first, "first here")
              .note("Jasmin says nothing, and sends every jump to the last one.")
              .hint("give each label a name of its own, from a counter"));
    }
  }

  void defineOrReport(Token word, Diagnostic otherwise) {
    loneWords.add(new LoneWord(word, statements.size(), otherwise));
    statements.add(new Statement.Gap());
    faults.add(otherwise);
  }

  /** Reports the labels that are missing, and gives the statements with every label in place. */
  List<Statement> resolve() {
    Set<String> used = new HashSet<>();
    uses.forEach(use -> used.add(use.text()));
    for (LoneWord lone : loneWords) {
      Token word = lone.word();
      if (used.contains(word.text()) && defined.putIfAbsent(word.text(), word.span()) == null) {
        statements.set(lone.index(), new Label(word.text(), word.span(), null));
        faults.remove(lone.otherwise());
        faults.add(
            word.error("the label " + word.shown() + " needs a colon")
                .hint("write `" + word.text() + ":`"));
      }
    }
    Map<Integer, Span> wanted = new TreeMap<>();
    offsets.stream()
        .filter(offset -> !defined.containsKey(offset.text()))
        .forEach(offset -> wanted.put(Integer.valueOf(offset.text()), offset.span()));
    boolean relative = false;
    Set<String> reported = new HashSet<>();
    for (Token use : uses) {
      if (Offsets.isRelative(use.text())) {
        relative = true;
      } else if (!defined.containsKey(use.text())
          && faults.size() < JasminReader.MAX_FAULTS
          && reported.add(use.text())) {
        faults.add(undefined(use, used));
      }
    }
    // Where a jump to a twice-defined label was meant to go is not known, so it goes nowhere.
    statements.removeIf(each -> each instanceof Label label && ambiguous.contains(label.name()));
    return relative || !wanted.isEmpty() ? Offsets.resolve(statements, wanted, faults) : statements;
  }

  private Diagnostic undefined(Token use, Set<String> used) {
    Diagnostic fault = use.error("there is no label `" + use.text() + "` in this method");
    List<String> idle =
        defined.keySet().stream().filter(name -> !used.contains(name)).limit(1000).toList();
    String near = Spelling.closest(use.text(), idle).orElse(idle.size() == 1 ? idle.get(0) : null);
    Span place = near == null ? null : defined.get(near);
    if (place != null) {
      return fault.label(place, "nothing jumps to this one").hint("did you mean `" + near + "`?");
    }
    return fault.hint(
        use.isNumeric()
            ? "a jump names a label, such as `End`, not a line or a distance"
            : "put `"
                + use.text()
                + ":` before the instruction to go to; each method has its own labels");
  }
}
