package tau.driver.commands;

import java.util.List;
import java.util.Objects;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;

/** {@code tau help}: lists the commands, or describes one. */
public final class HelpCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage(
        "help [COMMAND]", "List the commands, or describe one", "tau help run", List.of());
  }

  @Override
  public int run(Invocation invocation) {
    if (invocation.operands().isEmpty()) {
      System.out.print(overview());
      return 0;
    }
    String name = invocation.lastOperand(0, "COMMAND");
    Command command = Commands.named(name);
    if (command == null) {
      throw Commands.unknown(name);
    }
    System.out.print(command.usage().help());
    return 0;
  }

  public static String overview() {
    StringBuilder commands = new StringBuilder();
    for (String name : Commands.NAMES) {
      Usage usage = Objects.requireNonNull(Commands.named(name)).usage();
      commands.append(Usage.row(name, 14, usage.summary()));
    }
    return """
    Tau, a compiler toolkit for coursework

    Usage: tau [-O] FILE.tau    print the program's Jasmin
           tau COMMAND ...
           tau --version

    Commands:
    %s
    Options come before the file; all after it goes to the program.
    `tau COMMAND --help` describes a command.

    Example:
      tau run examples/fact.tau 10
    """
        .replace("%s", commands);
  }
}
