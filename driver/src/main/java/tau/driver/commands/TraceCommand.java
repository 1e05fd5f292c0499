package tau.driver.commands;

import java.util.List;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.run.VmProgram;
import tau.vm.debug.Trace;

/** {@code tau trace}: runs a program on the stack VM, and prints every instruction. */
final class TraceCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage(
        "trace [OPTION...] FILE [ARG...]",
        """
        Run a .tau or .j file on the stack VM, and print every instruction
        Each comes with its line in FILE, the stack after it and the variables that it changed.
        """,
        "tau trace examples/fact.tau 2",
        List.of(Usage.OPTIMISE, Usage.MAX_STEPS, Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) {
    long limit = Inputs.stepLimit(invocation);
    String file = invocation.operand(0, "FILE");
    VmProgram program = load(file, invocation);
    Trace trace = new Trace(program.notations().get(0), file, System.out);
    program.run(program.watched(trace, limit), invocation.programArguments(1));
    return 0;
  }

  /** A Tau or Jasmin file, ready to be watched. */
  static VmProgram load(String file, Invocation invocation) {
    return JasminFiles.isJasmin(file)
        ? Inputs.jasmin(file, invocation).forVm()
        : VmProgram.withTypes(Inputs.pipeline(file, invocation), invocation.classLoader());
  }
}
