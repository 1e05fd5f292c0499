package tau.driver.cli;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import tau.runtime.Stop;
import tau.source.Spelling;

/** A command's line: options and operands. A program's arguments may look like options. */
public final class Invocation {
  private final Usage usage;
  private final CommandLine line;

  private Invocation(Usage usage, CommandLine line) {
    this.usage = usage;
    this.line = line;
  }

  public static Invocation parse(Usage usage, List<String> words) {
    Options options = new Options().addOption(Usage.HELP);
    for (Option option : usage.options()) {
      options.addOption(option);
    }
    try {
      String[] array = words.toArray(new String[0]);
      CommandLine line = parser().parse(options, array, usage.stopsAtOperand());
      if (!words.contains("--") && !line.getArgList().isEmpty()) {
        // Such a parser stops at the first word that it does not know; a number is an operand.
        String first = line.getArgList().get(0);
        if (first.startsWith("-") && first.matches("--.*|-[A-Za-z]+")) {
          throw unknownOption(usage, first);
        }
      }
      return new Invocation(usage, line);
    } catch (UnrecognizedOptionException e) {
      throw unknownOption(usage, e.getOption());
    } catch (MissingArgumentException e) {
      throw misuse(usage, "--" + e.getOption().getLongOpt() + " needs a value");
    } catch (ParseException e) {
      throw misuse(usage, String.valueOf(e.getMessage()));
    }
  }

  /** A value keeps its quotes, which hold a word together in {@code --compiler}. */
  private static DefaultParser parser() {
    return DefaultParser.builder()
        .setAllowPartialMatching(false)
        .setStripLeadingAndTrailingQuotes(false)
        .build();
  }

  private static Stop unknownOption(Usage usage, String word) {
    List<String> known = usage.options().stream().map(each -> "--" + each.getLongOpt()).toList();
    return misuse(usage, "there is no option " + word + Spelling.suggestion(word, known));
  }

  public boolean has(Option option) {
    return line.hasOption(option);
  }

  public String value(Option option, String fallback) {
    String value = has(option) ? line.getOptionValue(option) : null;
    return value == null ? fallback : value;
  }

  /** Every value of an option that may be repeated. */
  public List<String> values(Option option) {
    return has(option) ? List.of(line.getOptionValues(option)) : List.of();
  }

  /** The value of an option that takes a whole number that is not negative. */
  public long count(Option option, long fallback) {
    String value = value(option, Long.toString(fallback));
    if (!value.matches("[0-9]{1,18}")) {
      throw misuse("--" + option.getLongOpt() + " takes a whole number, not " + value);
    }
    return Long.parseLong(value);
  }

  public List<String> operands() {
    return line.getArgList();
  }

  /** An operand that must be there; {@code name} is what the synopsis calls it. */
  public String operand(int index, String name) {
    if (index >= operands().size()) {
      throw misuse(name + " is missing");
    }
    return operands().get(index);
  }

  /** The last operand of a command that takes nothing after it. */
  public String lastOperand(int index, String name) {
    if (operands().size() > index + 1) {
      throw misuse("unexpected " + operands().get(index + 1) + " after " + name);
    }
    return operand(index, name);
  }

  /** The operands from {@code index} on, which go to the program. */
  public String[] programArguments(int index) {
    return operands().subList(index, operands().size()).toArray(new String[0]);
  }

  /** The folders and jars of {@code --class-path}. */
  public List<File> classPath() {
    List<File> files = new ArrayList<>();
    if (has(Usage.CLASS_PATH)) {
      for (String part : value(Usage.CLASS_PATH, "").split(File.pathSeparator, -1)) {
        File file = new File(part.isEmpty() ? "." : part);
        if (!file.exists()) {
          throw misuse("the class path names " + part + ", which does not exist");
        }
        files.add(file);
      }
    }
    return files;
  }

  /** Loads the JDK, the run-time library and {@code --class-path}. */
  public ClassLoader classLoader() {
    ClassLoader toolkit = Invocation.class.getClassLoader();
    List<URL> urls = new ArrayList<>();
    for (File file : classPath()) {
      try {
        urls.add(file.toURI().toURL());
      } catch (MalformedURLException e) {
        throw misuse(file + " cannot be on a class path");
      }
    }
    return urls.isEmpty() ? toolkit : new URLClassLoader(urls.toArray(new URL[0]), toolkit);
  }

  /** A wrong command line, to throw. */
  public Stop misuse(String problem) {
    return misuse(usage, problem);
  }

  private static Stop misuse(Usage usage, String problem) {
    return Stop.usage(
        problem + "\n  usage:   tau " + usage.synopsis() + "\n  example: " + usage.example());
  }
}
