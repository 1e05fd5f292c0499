package tau.driver.repl;

import java.io.IOException;
import java.util.List;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.source.Source;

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
    converse(repl, "tau");
    return 0;
  }

  /** The launcher says whether standard input is a terminal, which Java cannot tell. */
  static void converse(Repl repl, String name) throws IOException {
    if (Boolean.getBoolean("tau.keyboard")) {
      // A throwaway entry loads the compiler, so that the first real one is as quick as the rest.
      new Session(false, Repl.class.getClassLoader()).enter(Source.of("entry", "reverse([1])"));
      new Keyboard(repl).run(name);
    } else {
      new Pipe(repl).run();
    }
  }
}
