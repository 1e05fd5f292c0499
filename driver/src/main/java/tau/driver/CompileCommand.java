package tau.driver;

import java.util.List;

/** {@code tau FILE}: prints a program's Jasmin. */
final class CompileCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage(
        "[OPTION...] FILE.tau",
        "Print a program's Jasmin, one class after another",
        "tau examples/fact.tau",
        List.of(Usage.OPTIMISE, Settings.CLASS, Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) {
    System.out.print(
        Stage.JASMIN.print(Pipeline.of(invocation.lastOperand(0, "FILE"), invocation)));
    return 0;
  }
}
