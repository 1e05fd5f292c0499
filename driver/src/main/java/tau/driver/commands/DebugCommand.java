package tau.driver.commands;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.run.VmProgram;
import tau.runtime.Redirection;
import tau.runtime.Stop;
import tau.vm.Machine;
import tau.vm.debug.Debugger;
import tau.vm.debug.DebuggerCommand;

/** {@code tau debug}: steps through a program on the stack VM. */
final class DebugCommand implements Command {
  private static final Option INPUT =
      Usage.valued("", "input", "FILE", "the program's standard input; else it asks for each line");

  @Override
  public Usage usage() {
    return new Usage(
        "debug [OPTION...] FILE [ARG...]",
        """
        Step through a .tau or .j file on the stack VM, forwards and backwards
        The commands come from the terminal or a pipe. An empty line repeats the last move.

        """
            + DebuggerCommand.help(),
        "tau debug examples/fact.tau 3",
        List.of(Usage.OPTIMISE, INPUT, Usage.MAX_STEPS, Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    String file = invocation.operand(0, "FILE");
    long limit = Inputs.stepLimit(invocation);
    VmProgram program = TraceCommand.load(file, invocation);
    try (DebugConsole console = DebugConsole.open();
        Redirection streams = new Redirection();
        InputStream input =
            invocation.has(INPUT)
                ? Files.newInputStream(Path.of(invocation.value(INPUT, "")))
                : console.asProgramInput()) {
      streams.in(input);
      Debugger debugger =
          new Debugger(program.classes(), file, program.notations().get(0), console, System.out);
      console.onInterrupt(debugger::interrupt);
      Machine machine = program.watched(debugger, limit);
      int status = runToEnd(program, machine, invocation.programArguments(1));
      long steps = machine.counts().total();
      debugger.review("the program ended with status " + status + " after " + steps + " steps");
      return status;
    }
  }

  /** A failure is reported at once, since the session goes on. */
  private static int runToEnd(VmProgram program, Machine machine, String[] words) {
    try {
      program.run(machine, words);
      return 0;
    } catch (Stop stop) {
      return stop.report();
    }
  }
}
