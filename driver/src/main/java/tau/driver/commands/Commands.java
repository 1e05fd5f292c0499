package tau.driver.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.driver.cli.Command;
import tau.driver.lab.LabCommand;
import tau.runtime.Stop;
import tau.source.Spelling;

/** The table of commands. A command's classes are loaded only when it is named. */
public final class Commands {
  /** In the order of {@code tau --help}. */
  public static final List<String> NAMES =
      List.of(
          "run",
          "build",
          "check",
          "show",
          "trace",
          "debug",
          "assemble",
          "disassemble",
          "explore",
          "repl",
          "calc",
          "lab",
          "lsp",
          "help");

  private Commands() {}

  public static @Nullable Command named(String name) {
    return switch (name) {
      case "run" -> new RunCommand();
      case "build" -> new BuildCommand();
      case "check" -> new CheckCommand();
      case "show" -> new ShowCommand();
      case "trace" -> new TraceCommand();
      case "debug" -> new DebugCommand();
      case "assemble" -> new AssembleCommand();
      case "lsp" -> new LspCommand();
      case "disassemble" -> new DisassembleCommand();
      case "explore" -> new ExploreCommand();
      case "repl" -> new ReplCommand();
      case "calc" -> new CalcCommand();
      case "lab" -> new LabCommand();
      case "help" -> new HelpCommand();
      default -> null;
    };
  }

  public static Stop unknown(String name) {
    return Stop.usage(
        "there is no command or file "
            + name
            + (new LabCommand().has(name)
                ? "; did you mean `tau lab " + name + "`?"
                : Spelling.suggestion(name, NAMES))
            + "\n  `tau --help` lists the commands");
  }
}
