package tau.explorer;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.codegen.Stage;
import tau.jasmin.code.ClassDef;
import tau.run.VmProgram;
import tau.source.Host;
import tau.source.Source;

/** Explores a Tau file: every stage that it reaches, and a run. */
public final class TauExplorer {
  private TauExplorer() {}

  public static Exploration explore(
      Source main, Host host, ClassLoader classPath, Settings settings, RunRecorder recorder) {
    Pipeline pipeline = new Pipeline(main, host, settings);
    TauProgram program = TauProgram.of(pipeline, classPath);
    Sheet sheet = program.sheet();
    Bytecode code = null;
    Bytecode other = null;
    RecordedRun run = null;
    if (program.runnable().isPresent()) {
      VmProgram runnable = program.runnable().get();
      PrintedClasses printed = new PrintedClasses(runnable.classes());
      code = bytecode(printed, settings.optimise(), sheet);
      other =
          theOtherWay(main, host, settings)
              .map(classes -> bytecode(new PrintedClasses(classes), !settings.optimise(), sheet))
              .orElse(null);
      run = recorder.record(runnable, printed);
    }
    PageContents contents =
        new PageContents(
            recorder.command(main),
            settings.optimise(),
            program.shownAs(program.nodes()),
            Finding.of(program.diagnostics(), sheet),
            Arrays.stream(Stage.values()).map(stage -> StageText.of(stage, pipeline)).toList(),
            code,
            other,
            run,
            null,
            PageContents.instructionTable());
    return Exploration.of(sheet.files(), program.diagnostics(), contents);
  }

  private static Bytecode bytecode(PrintedClasses printed, boolean optimised, Sheet source) {
    return printed.bytecode(optimised ? "Jasmin with -O" : "Jasmin", Origins::compiled, source);
  }

  private static Optional<List<ClassDef>> theOtherWay(Source main, Host host, Settings settings) {
    Settings other = new Settings(!settings.optimise(), settings.className());
    return TauProgram.reach(new Pipeline(main, host, other)::classes);
  }
}
