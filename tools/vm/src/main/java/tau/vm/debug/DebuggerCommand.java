package tau.vm.debug;

import java.util.List;
import java.util.Locale;
import tau.source.Spelling;
import tau.util.Lists;

/** The debugger's commands. */
public enum DebuggerCommand {
  STEP("s", "[N]", "execute an instruction, or N of them"),
  NEXT("n", "[N]", "the same, but run each call to its end"),
  LINE("l", "", "run to the next source line of this method or its caller"),
  FINISH("f", "", "run until this method returns"),
  CONTINUE("c", "", "run to a breakpoint or the end"),
  BACK("u", "[N]", "step back an instruction, or N of them"),
  REWIND("r", "", "go back to a breakpoint or the start"),
  BREAK("b", "[PLACE]", "stop at a METHOD, LINE or FILE:LINE; alone, list the breakpoints"),
  DELETE("d", "[N]", "delete a breakpoint, or all"),
  BACKTRACE("bt", "", "show the calls that are running"),
  STACK("", "", "show the operand stack with its types"),
  LOCALS("", "", "show the locals"),
  GLOBALS("", "", "show the static fields"),
  PRINT("p", "NAME", "show a local, by name or slot, or a static field"),
  LIST("", "", "show the instructions around this one"),
  HELP("h", "", "list the commands"),
  QUIT("q", "", "leave the debugger");

  private final String shortWord;
  private final String operand;
  private final String description;

  DebuggerCommand(String shortWord, String operand, String description) {
    this.shortWord = shortWord;
    this.operand = operand;
    this.description = description;
  }

  public static List<String> words() {
    return Lists.map(List.of(values()), DebuggerCommand::word);
  }

  /** A line for each command. */
  public static String help() {
    return Lists.join("\n", List.of(values()), DebuggerCommand::helpLine);
  }

  static DebuggerCommand named(String word) {
    for (DebuggerCommand command : values()) {
      if (word.equals(command.word()) || word.equals(command.shortWord)) {
        return command;
      }
    }
    String suggestion = Spelling.suggestion(word, words());
    throw new CommandError(
        "there is no command " + word + (suggestion.isEmpty() ? "; try help" : suggestion));
  }

  void checkOperand(String given) {
    if (operand.isEmpty() ? !given.isEmpty() : given.isEmpty() && !operand.startsWith("[")) {
      throw new CommandError("usage: " + (word() + " " + operand).strip());
    }
  }

  /** Whether it moves through the run, and so is what an empty line repeats. */
  boolean moves() {
    return compareTo(REWIND) <= 0;
  }

  private String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  private String helpLine() {
    return String.format(
        Locale.ROOT, "  %-14s %-3s %s", word() + " " + operand, shortWord, description);
  }
}
