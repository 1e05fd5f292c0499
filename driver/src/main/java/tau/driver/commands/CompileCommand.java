package tau.driver.commands;

import java.util.List;
import tau.codegen.Stage;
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
    String file = JasminFiles.notJasmin(invocation.operand(0, "FILE"), invocation);
    if (invocation.operands().size() > 1) {
      throw invocation.misuse(
          Commands.NAMES.contains(file)
              ? "the command comes before its options: tau " + file + " [OPTION...] ..."
              : "this only prints Jasmin; to run the program, write: tau run "
                  + String.join(" ", invocation.operands()));
    }
    System.out.print(Stage.JASMIN.print(Inputs.pipeline(file, invocation)));
    return 0;
  }
}
