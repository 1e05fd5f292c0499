package tau.driver.commands;

import java.io.IOException;
import java.util.List;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.repl.Repl;

/** {@code tau repl}: compiles and runs Tau one entry at a time. */
public final class ReplCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage(
        "repl [OPTION...] [FILE...]",
        """
        Try Tau one entry at a time
        Each FILE is loaded first. Enter :help for the commands.
        """,
        "tau repl examples/red-black.tau",
        List.of(Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Repl repl = new Repl(false, invocation.classLoader());
    for (String file : invocation.operands()) {
      repl.enter(":load " + file);
    }
    return repl.converse("tau");
  }
}
