package tau.run;

import tau.codegen.Pipeline;
import tau.vm.Machine;

/** Runs a program on the stack VM, counting or limiting its instructions if asked to. */
public final class OnVm implements Backend {
  private final ClassLoader classPath;
  private final boolean count;
  private final long limit;

  public OnVm(ClassLoader classPath, boolean count, long limit) {
    this.classPath = classPath;
    this.count = count;
    this.limit = limit;
  }

  @Override
  public void run(Pipeline pipeline, String[] words) {
    run(VmProgram.of(pipeline, classPath), words);
  }

  public void run(VmProgram program, String[] words) {
    Machine machine =
        count || limit != Machine.NO_LIMIT
            ? Machine.counting(program.classes(), program.library(), limit)
            : Machine.plain(program.classes(), program.library());
    try {
      program.run(machine, words);
    } finally {
      if (count && machine.counts().total() > 0) {
        System.out.flush();
        System.err.print(machine.counts().table());
      }
    }
  }
}
