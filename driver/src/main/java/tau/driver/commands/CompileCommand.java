package tau.driver.commands;

import java.util.List;
import tau.driver.Pipeline;
import tau.driver.Stage;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;

/** {@code tau FILE}: prints a program's Jasmin. */
public final class CompileCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage(
        "[OPTION...] FILE.tau",
        "Print a program's Jasmin, one class after another",
        "tau examples/fact.tau",
        List.of(Usage.OPTIMISE, Usage.CLASS, Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) {
    System.out.print(
        Stage.JASMIN.print(Pipeline.of(invocation.lastOperand(0, "FILE"), invocation)));
    return 0;
  }
}
