package tau.run;

import java.util.List;
import java.util.function.BiConsumer;
import tau.codegen.Pipeline;
import tau.jasmin.code.ClassDef;
import tau.runtime.Crash;
import tau.runtime.Stop;
import tau.vm.Halt;
import tau.vm.Machine;
import tau.vm.Watcher;

/**
 * A Tau or Jasmin program, ready for the stack VM.
 *
 * @param library loads the classes that it uses but does not declare
 * @param starter finds its entry in a loader and runs it, just as for the JVM
 */
public record VmProgram(
    List<ClassDef> classes, ClassLoader library, BiConsumer<ClassLoader, String[]> starter) {
  /** A failure comes as a bare {@link Crash}, as from any {@link Backend}. */
  public static VmProgram of(Pipeline pipeline, ClassLoader classPath) {
    return new VmProgram(
        pipeline.classes(), classPath, (loader, words) -> OnJvm.start(pipeline, loader, words));
  }

  /** Shows each step to a watcher. A run that does not end well throws a Stop. */
  public void watch(Watcher watcher, long limit, String[] words) {
    run(Machine.watched(classes, library, limit, watcher), words);
  }

  public void run(Machine machine, String[] words) {
    try {
      starter.accept(machine.loader(), words);
    } catch (Stop stop) {
      Halt halt = machine.halt();
      boolean quiet =
          halt != null
              && (halt.reason() == Halt.Reason.EXIT || halt.reason() == Halt.Reason.ABANDONED);
      throw halt != null && quiet ? new Stop(halt.status(), "") : stop;
    }
  }
}
