package tau.workbench.read;

import static java.util.Objects.requireNonNull;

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
import tau.util.Lists;

/** The labels of one method: where each is defined and used, and whether the two agree. */
final class LabelTable {
  private final List<Statement> statements;
  private final List<Diagnostic> faults;
  private final Map<String, Span> defined = new LinkedHashMap<>();
  private final List<JasminToken> repeated = new ArrayList<>();
  private final List<JasminToken> uses = new ArrayList<>();
  private final List<JasminToken> offsets = new ArrayList<>();
  private final List<LoneWord> loneWords = new ArrayList<>();

  /** A word alone on its line, which is a label without its colon if something jumps to it. */
  private record LoneWord(JasminToken word, int index, Diagnostic otherwise) {}

  LabelTable(List<Statement> statements, List<Diagnostic> faults) {
    this.statements = statements;
    this.faults = faults;
  }

  List<JasminToken> uses() {
    return uses;
  }

  List<JasminFile.LabelUse> resolvedUses() {
    return Lists.map(
        Lists.filter(uses, use -> defined.containsKey(use.text())),
        use -> new JasminFile.LabelUse(use.span(), requireNonNull(defined.get(use.text()))));
  }

  /** In {@code .catch} and {@code .var}, classic Jasmin takes a byte offset for a label. */
  String useOrOffset(JasminToken token) {
    if (token.isNumeric() && Offsets.isAbsolute(token.text())) {
      offsets.add(token);
      return Integer.toString(Integer.parseInt(token.text()));
    }
    uses.add(token);
    return token.text();
  }

  void define(JasminToken name) {
    Span first = defined.putIfAbsent(name.text(), name.span());
    if (first == null) {
      statements.add(new Label(name.text(), name.span(), null));
    } else if (!isAtEnd(name.text())) {
      repeated.add(name);
    }
  }

  /** Whether no instruction has come since a label, so that defining it again changes nothing. */
  private boolean isAtEnd(String name) {
    for (int i = statements.size() - 1; i >= 0 && statements.get(i) instanceof Label label; i--) {
      if (label.name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  /** A label that is defined twice is an error only if something leads to it. */
  private void reportRepeated(Set<String> used) {
    for (JasminToken name : repeated) {
      String message = "the label " + name.shown() + " is defined twice in this method";
      boolean matters = used.contains(name.text());
      faults.add(
          (matters ? name.error(message) : Diagnostic.warning(name.span(), message))
              .label(requireNonNull(defined.get(name.text())), "first here")
              .note("Jasmin says nothing, and sends every jump to the last one.")
              .hint("give each label a name of its own, from a counter"));
    }
  }

  void defineOrReport(JasminToken word, Diagnostic otherwise) {
    loneWords.add(new LoneWord(word, statements.size(), otherwise));
    statements.add(new Statement.Gap());
    faults.add(otherwise);
  }

  /** Reports the labels that are missing, and gives the statements with every label in place. */
  List<Statement> resolve() {
    Set<String> used = new HashSet<>(Lists.map(uses, JasminToken::text));
    for (LoneWord lone : loneWords) {
      JasminToken word = lone.word();
      if (used.contains(word.text()) && defined.putIfAbsent(word.text(), word.span()) == null) {
        statements.set(lone.index(), new Label(word.text(), word.span(), null));
        faults.remove(lone.otherwise());
        faults.add(
            TextEdits.write(
                word.error("the label " + word.shown() + " needs a colon"),
                word.span().text() + ":"));
      }
    }
    Map<Integer, Span> wanted = new TreeMap<>();
    offsets.removeIf(offset -> defined.containsKey(offset.text()));
    offsets.forEach(offset -> wanted.put(Integer.valueOf(offset.text()), offset.span()));
    boolean relative = false;
    Set<String> reported = new HashSet<>();
    for (JasminToken use : uses) {
      if (Offsets.isRelative(use.text())) {
        relative = true;
      } else if (!defined.containsKey(use.text())
          && faults.size() < JasminReader.MAX_FAULTS
          && reported.add(use.text())) {
        faults.add(undefined(use, used));
      }
    }
    reportRepeated(used);
    Set<String> ambiguous = new HashSet<>(Lists.map(repeated, JasminToken::text));
    // Where a jump to a twice-defined label was meant to go is not known, so it goes nowhere.
    statements.removeIf(each -> each instanceof Label label && ambiguous.contains(label.name()));
    return relative || !wanted.isEmpty() ? Offsets.resolve(statements, wanted, faults) : statements;
  }

  private Diagnostic undefined(JasminToken use, Set<String> used) {
    Diagnostic fault = use.error("there is no label `" + use.text() + "` in this method");
    List<String> idle =
        defined.keySet().stream().filter(name -> !used.contains(name)).limit(1000).toList();
    String near = Spelling.closest(use.text(), idle).orElse(idle.size() == 1 ? idle.get(0) : null);
    Span place = near == null ? null : defined.get(near);
    if (near != null && place != null) {
      return TextEdits.suggest(fault.label(place, "nothing jumps to this one"), near);
    }
    String where = "before the instruction to go to; each method has its own labels";
    return use.isNumeric()
        ? fault.hint("a jump names a label, such as `End`, not a line or a distance")
        : fault.hint("put `" + use.text() + ":` " + where);
  }
}
