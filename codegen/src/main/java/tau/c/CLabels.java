package tau.c;

import java.util.HashMap;
import java.util.Map;
import tau.core.Label;

/** The C labels of one function. A label that nothing jumps to is left out, since C would warn. */
final class CLabels {
  private final CWriter code;
  private final Map<Label, String> targets = new HashMap<>();

  CLabels(CWriter code) {
    this.code = code;
  }

  void jump(Label label) {
    String name = targets.computeIfAbsent(label, first -> label.name() + (targets.size() + 1));
    code.leave("goto " + name + ";");
  }

  boolean isTarget(Label label) {
    return targets.containsKey(label);
  }

  /** Places a label whose jumps all come before it. */
  void place(Label label) {
    fill(code.blankForLabel(), label);
    code.arrive(isTarget(label));
  }

  /** Places a label whose jumps all come in the body after it. */
  void placeBefore(Label label, Runnable body) {
    CWriter.Line line = code.blankForLabel();
    body.run();
    fill(line, label);
  }

  /** In C11 only a statement may follow a label, so an empty one does. */
  private void fill(CWriter.Line line, Label label) {
    line.set(isTarget(label) ? targets.get(label) + ":;" : "");
  }
}
