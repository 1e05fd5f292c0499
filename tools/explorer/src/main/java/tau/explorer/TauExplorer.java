package tau.explorer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.codegen.Stage;
import tau.host.FileHost;
import tau.run.VmProgram;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.SourceFile;

/** Explores a Tau file, as far down the pipeline as it gets. */
public final class TauExplorer {
  private TauExplorer() {}

  public static Exploration explore(
      Source main, FileHost host, Settings settings, Recorder recorder) {
    Pipeline pipeline = new Pipeline(main, host, settings);
    List<Diagnostic> errors = errorsOf(pipeline);
    List<SourceFile> files = new ArrayList<>();
    reach(pipeline.analysis()::syntax).ifPresent(program -> files.addAll(program.files()));
    Collections.reverse(files);

    List<Source> sources = new ArrayList<>(List.of(main));
    files.forEach(file -> sources.add(file.source()));
    errors.forEach(error -> sources.add(error.span().source()));
    Sheet sheet = new Sheet(sources);
    TypesBySpan types = new TypesBySpan(sheet);
    reach(pipeline::typed).ifPresent(types::read);

    Optional<PrintedClasses> printed = reach(pipeline::classes).map(PrintedClasses::new);
    Contents contents =
        new Contents(
            recorder.command(main),
            new Contents.TauSource(
                sheet.text(), Colouring.of(sheet), SyntaxTree.of(files, sheet, types)),
            Finding.of(errors, sheet),
            Arrays.stream(Stage.values()).map(stage -> StageText.of(stage, pipeline)).toList(),
            printed.map(classes -> classes.bytecode(settings.optimise(), sheet)).orElse(null),
            errors.isEmpty() ? theOtherWay(main, host, settings, sheet).orElse(null) : null,
            printed
                .map(rows -> recorder.record(VmProgram.of(pipeline, host.classPath()), rows))
                .orElse(null));
    return new Exploration(sheet.files(), errors, contents);
  }

  private static Optional<Bytecode> theOtherWay(
      Source main, FileHost host, Settings settings, Sheet sheet) {
    Settings other = new Settings(!settings.optimise(), settings.className());
    return reach(new Pipeline(main, host, other)::classes)
        .map(classes -> new PrintedClasses(classes).bytecode(other.optimise(), sheet));
  }

  private static List<Diagnostic> errorsOf(Pipeline pipeline) {
    try {
      pipeline.classes();
      return List.of();
    } catch (Rejection rejection) {
      return rejection.diagnostics();
    }
  }

  private static <T> Optional<T> reach(Supplier<T> phase) {
    try {
      return Optional.of(phase.get());
    } catch (Rejection rejection) {
      return Optional.empty();
    }
  }
}
