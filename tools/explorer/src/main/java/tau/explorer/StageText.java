package tau.explorer;

import java.util.List;
import java.util.Set;
import tau.codegen.Pipeline;
import tau.codegen.Stage;
import tau.source.DiagnosticPrinter;
import tau.source.Rejection;

/**
 * One stage of {@code tau show}.
 *
 * @param text what it prints, or why it could not; empty for a stage that the page draws itself
 * @param omitted how many lines were cut from the end
 */
record StageText(String name, String description, boolean reached, String text, int omitted) {
  private static final int MAX_LINES = 10_000;
  private static final Set<Stage> DRAWN = Set.of(Stage.TREE, Stage.JASMIN, Stage.CFG);

  static StageText of(Stage stage, Pipeline pipeline) {
    try {
      if (stage == Stage.TREE) {
        pipeline.analysis().syntax();
      } else if (DRAWN.contains(stage)) {
        pipeline.classes();
      }
      return of(stage, true, DRAWN.contains(stage) ? "" : stage.print(pipeline));
    } catch (Rejection rejection) {
      return of(stage, false, DiagnosticPrinter.PLAIN.print(rejection.diagnostics()));
    }
  }

  private static StageText of(Stage stage, boolean reached, String text) {
    List<String> lines = text.lines().toList();
    int kept = Math.min(lines.size(), MAX_LINES);
    String shown = String.join("\n", lines.subList(0, kept));
    return new StageText(stage.word(), stage.description(), reached, shown, lines.size() - kept);
  }
}
