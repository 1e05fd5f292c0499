package tau.workbench.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tau.jasmin.code.CodeLayout;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.source.Diagnostic;
import tau.source.Span;

/** Gives a label to each place that classic Jasmin's {@code $+3} or a bare offset points at. */
final class Offsets {
  private Offsets() {}

  static boolean isRelative(String label) {
    return label.startsWith("$") && label.matches("\\$[-+]\\d{1,9}");
  }

  static boolean isAbsolute(String label) {
    return label.matches("\\d{1,9}");
  }

  /**
   * Labels are named for their offsets; {@code wanted} has those of {@code .catch} and {@code
   * .var}.
   */
  static List<Statement> resolve(
      List<Statement> statements, Map<Integer, Span> wanted, List<Diagnostic> faults) {
    CodeLayout layout = CodeLayout.shortest(statements);
    List<Statement> renamed = new ArrayList<>(statements);
    for (int i = 0; i < statements.size(); i++) {
      if (statements.get(i) instanceof Instruction jump && !jump.targets().isEmpty()) {
        List<String> labels = new ArrayList<>(jump.targets());
        for (int k = 0; k < labels.size(); k++) {
          if (isRelative(labels.get(k))) {
            int offset = layout.offset(i) + Integer.parseInt(labels.get(k).substring(1));
            wanted.putIfAbsent(offset, jump.span());
            labels.set(k, Integer.toString(offset));
          }
        }
        renamed.set(i, jump.withTargets(labels));
      }
    }
    List<Statement> result = new ArrayList<>();
    for (int i = 0; i <= statements.size(); i++) {
      Span use = wanted.remove(layout.offset(i));
      if (use != null) {
        result.add(new Label(Integer.toString(layout.offset(i)), use, null));
      }
      if (i < statements.size()) {
        result.add(renamed.get(i));
      }
    }
    wanted.forEach(
        (offset, use) ->
            faults.add(
                Diagnostic.error(use, "no instruction starts at offset " + offset)
                    .hint("use a label")));
    return result;
  }
}
