package tau.driver.explore;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import tau.driver.Pipeline;
import tau.driver.Settings;
import tau.driver.Stage;
import tau.driver.run.VmProgram;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.SourceFile;

/** Explores a Tau file, as far down the pipeline as it gets. */
final class TauExplorer {
  private TauExplorer() {}

  static Exploration explore(Source main, Settings settings, Recorder recorder) {
    Pipeline pipeline = new Pipeline(main, settings);
    List<Diagnostic> errors = errorsOf(pipeline);
    List<SourceFile> files = new ArrayList<>();
    reach(pipeline.syntax).ifPresent(program -> files.addAll(program.files()));
    Collections.reverse(files);

    List<Source> sources = new ArrayList<>(List.of(main));
    files.forEach(file -> sources.add(file.source()));
    errors.forEach(error -> sources.add(error.span().source()));
    Sheet sheet = new Sheet(sources);
    TypesBySpan types = new TypesBySpan(sheet);
    reach(pipeline.typed).ifPresent(types::read);

    Optional<PrintedClasses> printed = reach(pipeline.classes).map(PrintedClasses::new);
    Contents contents =
        new Contents(
            recorder.command(main),
            new Contents.TauSource(
                sheet.text(), Colouring.of(sheet), SyntaxTree.of(files, sheet, types)),
            Finding.of(errors, sheet),
            Arrays.stream(Stage.values()).map(stage -> StageText.of(stage, pipeline)).toList(),
            printed.map(classes -> classes.bytecode(settings.optimise(), sheet)).orElse(null),
            errors.isEmpty() ? theOtherWay(main, settings, sheet).orElse(null) : null,
            printed.map(rows -> recorder.record(VmProgram.of(pipeline), rows)).orElse(null));
    return new Exploration(sheet.files(), errors, contents);
  }

  private static Optional<Bytecode> theOtherWay(Source main, Settings settings, Sheet sheet) {
    Settings other = new Settings(!settings.optimise(), settings.className(), settings.classPath());
    return reach(new Pipeline(main, other).classes)
        .map(classes -> new PrintedClasses(classes).bytecode(other.optimise(), sheet));
  }

  private static List<Diagnostic> errorsOf(Pipeline pipeline) {
    try {
      pipeline.classes.get();
      return List.of();
    } catch (Rejection rejection) {
      return rejection.diagnostics();
    }
  }

  private static <T> Optional<T> reach(Pipeline.Phase<T> phase) {
    try {
      return Optional.of(phase.get());
    } catch (Rejection rejection) {
      return Optional.empty();
    }
  }
}
