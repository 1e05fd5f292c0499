package tau.explorer;

import java.util.List;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.codegen.Stage;
import tau.run.VmProgram;
import tau.source.Host;
import tau.source.Source;
import tau.util.Lists;

/** Explores a Tau file: every stage that it reaches, and a run. */
public final class TauExplorer {
  private TauExplorer() {}

  public static Exploration explore(
      Source main, Host host, ClassLoader classPath, Settings settings, RunRecorder recorder) {
    Pipeline pipeline = new Pipeline(main, host, settings);
    TauProgram program = TauProgram.of(pipeline, classPath);
    Sheet sheet = program.sheet();
    PageContents page = new PageContents(main, recorder);
    page.optimised = settings.optimise();
    if (program.runnable().isPresent()) {
      VmProgram runnable = program.runnable().get();
      PrintedClasses printed = new PrintedClasses(runnable.classes());
      page.code = bytecode(printed, settings.optimise(), sheet);
      Settings other = new Settings(!settings.optimise(), settings.className());
      TauProgram.reach(new Pipeline(main, host, other)::classes)
          .ifPresent(it -> page.other = bytecode(new PrintedClasses(it), other.optimise(), sheet));
      page.run = recorder.record(runnable, printed);
    }
    program.show(program.nodes(), page);
    page.stages = Lists.map(List.of(Stage.values()), stage -> StageText.of(stage, pipeline));
    return Exploration.of(sheet.files(), program.diagnostics(), page);
  }

  private static Bytecode bytecode(PrintedClasses printed, boolean optimised, Sheet source) {
    return printed.bytecode(optimised ? "Jasmin with -O" : "Jasmin", Origins::compiled, source);
  }
}
