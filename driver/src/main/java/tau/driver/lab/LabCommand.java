package tau.driver.lab;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.driver.Main;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.suite.Labs;
import tau.source.Spelling;

/** {@code tau lab}: hands over to one of the coursework commands. */
public final class LabCommand implements Command {
  private final Map<String, Command> commands = new LinkedHashMap<>();

  public LabCommand() {
    // In the order of `tau lab --help`.
    commands.put("new", new NewCommand());
    commands.put("test", new TestCommand());
    commands.put("fuzz", new FuzzCommand());
    commands.put("grade", new GradeCommand());
    commands.put("package", new PackageCommand());
  }

  public boolean has(String name) {
    return commands.containsKey(name);
  }

  @Override
  public Usage usage() {
    StringBuilder description =
        new StringBuilder("Start, test and grade coursework\n\nCommands:\n");
    commands.forEach(
        (name, command) -> description.append(Usage.row(name, 10, command.usage().summary())));
    description.append("\n`tau lab COMMAND --help` describes a command.");
    description.append("\nThe handouts and tests are in ").append(Labs.home());
    String synopsis = "lab " + String.join("|", commands.keySet()) + " ...";
    return new Usage(synopsis, description.toString(), "tau lab test --lab 2", List.of());
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    String name = invocation.operand(0, "the command");
    Command command = commands.get(name);
    if (command == null) {
      throw invocation.misuse(
          "there is no command lab " + name + Spelling.suggestion(name, commands.keySet()));
    }
    return Main.run(command, List.of(invocation.programArguments(1)));
  }
}
