package tau.driver;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.driver.commands.Commands;
import tau.driver.commands.CompileCommand;
import tau.driver.commands.HelpCommand;
import tau.driver.startup.WarmUp;
import tau.host.Messages;
import tau.runtime.DeepStack;
import tau.runtime.Output;
import tau.runtime.StandardOutput;
import tau.runtime.Stop;
import tau.source.Rejection;

/** The {@code tau} command: picks a {@link Command}, runs it and reports how it ended. */
public final class Main {
  private Main() {}

  @SuppressWarnings("SystemConsoleNull") // With tau.cmd's options, only a terminal has a console.
  public static void main(String[] words) {
    if (words.length > 0 && List.of("run", "build", "repl", "calc").contains(words[0])) {
      new WarmUp().start();
    }
    // Windows' launcher cannot tell whether there is a terminal.
    if (File.separatorChar == '\\' && System.console() != null) {
      System.setProperty("tau.keyboard", "true");
    }
    StandardOutput.install();
    int status = run(List.of(words));
    Output.finish();
    System.exit(status);
  }

  /** Gives the exit status. */
  public static int run(List<String> words) {
    try {
      Integer status = DeepStack.call(DeepStack.FOR_COMPILER, () -> dispatch(words));
      return status == null ? 0 : status;
    } catch (ExecutionException e) {
      return report(e.getCause());
    }
  }

  private static int dispatch(List<String> words) throws IOException {
    if (words.isEmpty()) {
      throw new Stop(Stop.USAGE, HelpCommand.overview().stripTrailing());
    }
    String first = words.get(0);
    if (first.equals("--version")) {
      System.out.println("tau " + Main.class.getPackage().getImplementationVersion());
      return 0;
    }
    Command command = Commands.named(first.equals("--help") || first.equals("-h") ? "help" : first);
    if (command != null) {
      return run(command, words.subList(1, words.size()));
    }
    if (first.startsWith("-") || first.contains(".") || new File(first).exists()) {
      return run(new CompileCommand(), words);
    }
    throw Commands.unknown(first);
  }

  /** Runs a command, or a subcommand, on the words after its name. */
  public static int run(Command command, List<String> words) throws IOException {
    Usage usage = command.usage();
    Invocation invocation = Invocation.parse(usage, words);
    if (invocation.has(Usage.HELP)) {
      System.out.print(usage.help());
      return 0;
    }
    return command.run(invocation);
  }

  private static int report(@Nullable Throwable thrown) {
    if (thrown instanceof Stop stop) {
      return stop.report();
    }
    if (thrown instanceof Rejection rejection) {
      Messages.print(rejection.diagnostics());
      return Stop.REJECTED;
    }
    if (thrown instanceof UncheckedIOException unchecked) {
      return report(unchecked.getCause());
    }
    if (thrown instanceof IOException failure) {
      return Stop.rejected(Messages.describe(failure)).report();
    }
    if (thrown instanceof OutOfMemoryError) {
      return Stop.rejected("the input is too large for the memory that Java has").report();
    }
    if (thrown != null && System.getenv("TAU_DEBUG") != null) {
      thrown.printStackTrace(System.err);
    }
    return Stop.rejected("a fault in Tau itself: " + thrown + "\n  TAU_DEBUG=1 shows where")
        .report();
  }
}
