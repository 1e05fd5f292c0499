package tau.driver.commands;

import java.io.IOException;
import java.util.List;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.repl.Repl;

/** {@code tau calc}: the REPL with exact numbers, printing values alone. */
public final class CalcCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage(
        "calc [EXPRESSION]",
        """
        Calculate with exact numbers of any size
        All arithmetic is on Num, which becomes an Int exactly or with an error.
        With no EXPRESSION, it reads entries as the REPL does.
        """,
        "tau calc '0.1 + 0.2'",
        List.of());
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Repl repl = new Repl(true, invocation.classLoader());
    if (invocation.operands().isEmpty()) {
      return repl.converse("calc");
    }
    repl.enter(String.join(" ", invocation.operands()));
    return 0;
  }
}
