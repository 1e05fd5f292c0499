package tau.run;

import java.util.List;
import java.util.function.BiConsumer;
import tau.codegen.Pipeline;
import tau.host.Messages;
import tau.jasmin.code.ClassDef;
import tau.jvm.DebugInfo;
import tau.runtime.Crash;
import tau.runtime.Stop;
import tau.vm.Halt;
import tau.vm.Machine;
import tau.vm.Watcher;
import tau.vm.values.JavaNotation;
import tau.vm.values.TauNotation;
import tau.vm.values.ValueNotation;

/**
 * A Tau or Jasmin program, ready for the stack VM.
 *
 * @param library loads the classes that it uses but does not declare
 * @param starter finds its entry in a loader and runs it, just as for the JVM
 * @param types what the compiler recorded; {@link DebugInfo#NONE} for Jasmin
 */
public record VmProgram(
    List<ClassDef> classes,
    ClassLoader library,
    BiConsumer<ClassLoader, String[]> starter,
    DebugInfo types) {
  public VmProgram(
      List<ClassDef> classes, ClassLoader library, BiConsumer<ClassLoader, String[]> starter) {
    this(classes, library, starter, DebugInfo.NONE);
  }

  /** A failure comes as a bare {@link Crash}, as from any {@link Backend}. */
  public static VmProgram of(Pipeline pipeline, ClassLoader classPath) {
    return new VmProgram(
        pipeline.classes(), classPath, (loader, words) -> OnJvm.start(pipeline, loader, words));
  }

  /** For a person to watch: its values have their Tau types, and a failure quotes its line. */
  public static VmProgram withTypes(Pipeline pipeline, ClassLoader classPath) {
    DebugInfo types = pipeline.recordDebugInfo();
    BiConsumer<ClassLoader, String[]> starter =
        (loader, words) -> {
          try {
            OnJvm.start(pipeline, loader, words);
          } catch (Crash crash) {
            throw Messages.withSource(crash, pipeline.typed().files());
          }
        };
    return new VmProgram(pipeline.classes(), classPath, starter, types);
  }

  /** The ways to write its values, that of its own language first. */
  public List<ValueNotation> notations() {
    return types.equals(DebugInfo.NONE)
        ? List.of(new JavaNotation())
        : List.of(new TauNotation(types), new JavaNotation());
  }

  /** A machine that shows each step to a watcher. */
  public Machine watched(Watcher watcher, long limit) {
    return Machine.watched(classes, library, limit, watcher, types);
  }

  /** A run that does not end well throws a Stop. */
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
