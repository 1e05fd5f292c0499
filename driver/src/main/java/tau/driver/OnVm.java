package tau.driver;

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
    return new OnVm(invocation.has(RunCommand.COUNT), limit(invocation));
  }

  static long limit(Invocation invocation) {
    return invocation.has(RunCommand.MAX_STEPS)
        ? invocation.count(RunCommand.MAX_STEPS, 0)
        : Machine.NO_LIMIT;
  }

  @Override
  public void run(Pipeline pipeline, String[] words) {
    run(VmProgram.of(pipeline), words);
  }

  void run(VmProgram program, String[] words) {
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
