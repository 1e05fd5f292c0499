package tau.host;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import tau.runtime.Crash;
import tau.runtime.Frame;
import tau.runtime.Stop;
import tau.source.Diagnostic;
import tau.source.DiagnosticPrinter;
import tau.source.Reporter;
import tau.source.Source;
import tau.source.SourceNames;
import tau.util.Lists;

/** Writes messages to standard error, in colour if that is a terminal. */
public final class Messages {
  public static final Reporter REPORTER = Messages::print;

  private Messages() {}

  /** Java cannot tell whether standard error is a terminal, so the launcher does. */
  public static boolean onTerminal() {
    return Boolean.getBoolean("tau.terminal");
  }

  public static DiagnosticPrinter printer() {
    boolean allowed = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    return allowed && onTerminal() ? DiagnosticPrinter.COLOURED : DiagnosticPrinter.PLAIN;
  }

  public static void print(List<Diagnostic> diagnostics) {
    System.out.flush();
    System.err.print(printer().print(diagnostics));
  }

  /** The exit status of a command that only reports these. */
  public static int statusOf(List<Diagnostic> diagnostics) {
    return Lists.any(diagnostics, Diagnostic::isError) ? Stop.REJECTED : 0;
  }

  /** A crash under the path that the user gave, with the line of source that failed. */
  public static Stop withSource(Crash crash, List<Source> files) {
    if (crash.calls().isEmpty()) {
      return crash;
    }
    Frame top = crash.calls().get(0);
    Source file = new SourceNames(files).find(top.file()).orElse(null);
    if (file == null || top.line() > file.lineCount()) {
      return crash;
    }
    String report = printer().printAtLine(file, top.line(), crash.reason());
    return new Stop(Stop.FAILED, report + String.join("\n", crash.trace()));
  }

  /** The message of some file exceptions is the path alone. */
  public static String describe(IOException e) {
    if (e instanceof NoSuchFileException) {
      return e.getMessage() + ": there is no such file";
    }
    if (e instanceof AccessDeniedException) {
      return e.getMessage() + ": permission is denied";
    }
    if (e instanceof FileAlreadyExistsException) {
      return e.getMessage() + ": a file of that name is in the way";
    }
    return String.valueOf(e.getMessage());
  }
}
