package tau.driver.run;

import tau.driver.Pipeline;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.jasmin.vm.Machine;

/** Runs a program on the stack VM, counting or limiting its instructions if asked to. */
public final class OnVm implements Backend {
  private final boolean count;
  private final long limit;

  public OnVm(boolean count, long limit) {
    this.count = count;
    this.limit = limit;
  }

  static OnVm of(Invocation invocation) {
    return new OnVm(invocation.has(Usage.COUNT), limit(invocation));
  }

  public static long limit(Invocation invocation) {
    return invocation.has(Usage.MAX_STEPS)
        ? invocation.count(Usage.MAX_STEPS, 0)
        : Machine.NO_LIMIT;
  }

  @Override
  public void run(Pipeline pipeline, String[] words) {
    run(VmProgram.of(pipeline), words);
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
