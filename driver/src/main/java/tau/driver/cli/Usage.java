package tau.driver.cli;

import java.util.List;
import org.apache.commons.cli.Option;

/**
 * What a command takes, and what its {@code --help} says.
 *
 * @param synopsis the command line after {@code tau}
 * @param description its first line is the summary in the list of commands
 * @param example a whole command line
 */
public record Usage(String synopsis, String description, String example, List<Option> options) {
  public static final Option HELP = new Option("h", "help", false, "show this help");
  public static final Option OPTIMISE = new Option("O", "optimise", false, "optimise the program");
  public static final Option CLASS_PATH =
      valued("cp", "class-path", "PATH", "folders and jars with the classes that the program uses");
  public static final Option CLASS = valued("", "class", "NAME", "name the class NAME, not Tau");
  public static final Option COUNT =
      flag("count", "run on the VM, and count the instructions of each method");
  public static final Option MAX_STEPS =
      valued("", "max-steps", "N", "fail after N instructions on the VM");

  /** An option with no value and no short form. */
  public static Option flag(String name, String description) {
    return new Option(null, name, false, description);
  }

  /** An option that takes a value; {@code letter} is empty if it has no short form. */
  public static Option valued(String letter, String name, String value, String description) {
    Option option = new Option(letter.isEmpty() ? null : letter, name, true, description);
    option.setArgName(value);
    return option;
  }

  /** Whether the words after the first operand are left alone, even if they look like options. */
  boolean stopsAtOperand() {
    return options.isEmpty() || synopsis.endsWith("[ARG...]");
  }

  public String summary() {
    return description.lines().findFirst().orElse("");
  }

  public String help() {
    StringBuilder out = new StringBuilder("Usage: tau " + synopsis + "\n\n");
    out.append(description.strip()).append(options.isEmpty() ? "\n" : "\n\nOptions:\n");
    for (Option option : options) {
      String letter = option.getOpt() == null ? "" : "-" + option.getOpt() + ", ";
      String value = option.hasArg() ? " " + option.getArgName() : "";
      out.append(row(letter + "--" + option.getLongOpt() + value, 24, option.getDescription()));
    }
    return out.append("\nExample:\n  ").append(example).append('\n').toString();
  }

  /** A line of a two-column table in a help text. */
  public static String row(String left, int width, String right) {
    return "  " + left + " ".repeat(Math.max(2, width - left.length())) + right + "\n";
  }
}
