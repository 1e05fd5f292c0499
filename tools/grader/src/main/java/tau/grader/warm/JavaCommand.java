package tau.grader.warm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import tau.grader.process.Executables;

/**
 * Tells whether a command does nothing with its file but hand it to Java: it is {@code java}
 * itself, or a script that sets some variables and then has one {@code java} line.
 */
public final class JavaCommand {
  private static final int MAX_SCRIPT_BYTES = 8192;

  private static final Pattern JAVA = Pattern.compile("(?i)(.*[/\\\\])?java(\\.exe)?");

  /**
   * Regular expressions for the lines of one kind of script.
   *
   * @param preamble one that may come before the call
   * @param call the last, which starts Java
   * @param argument any use of the script's arguments; only the call may have one
   */
  private record Script(String preamble, String call, String argument) {
    boolean onlyStartsJava(List<String> lines) {
      int last = lines.size() - 1;
      return last >= 0
          && lines.get(last).matches(call)
          && lines.subList(0, last).stream().allMatch(line -> line.matches(preamble))
          && Pattern.compile(argument).matcher(String.join("\n", lines)).results().count() == 1;
    }
  }

  /** Text with no pipe, no redirection and no second command. */
  private static final String PLAIN = "[^|&;<>]*";

  private static final String SHELL_VALUE = "\"[^;|<>]*\"|\\$\\([^;|<>]*\\)|`[^`]*`|[^\\s|&;<>]*";
  private static final String SHELL_JAVA = "(\\S*/)?\"?(\\S*})?(java|\\$JAVA)\"?";
  private static final String SHELL_ARGUMENT = "\"?\\$([1@*]|\\{[1@](:\\?[^}]*)?})\"?";

  private static final Script SHELL =
      new Script(
          "set -[eu]+( ?o pipefail)?|cd " + PLAIN + "|(export )?\\w+=(" + SHELL_VALUE + ")",
          "(exec )?" + SHELL_JAVA + " " + PLAIN + " " + SHELL_ARGUMENT,
          "\\$\\{?[1-9@*#]");

  private static final String BATCH_JAVA = "(\"?\\S*\\\\)?\"?(java(\\.exe)?|%JAVA\\w*%(java)?)\"?";

  private static final Script BATCH =
      new Script(
          "(?i)@?echo off|setlocal.*|(if (not )?defined \\w+ )?set [^|&<>]*",
          "(?i)@?" + BATCH_JAVA + " [^|&<>]* (%1|%\\*|\"%~1\")",
          "%(~\\w*)?[1-9*]");

  /** Comments, a usage message for a call with no argument, and passing on the exit status. */
  private static final Pattern BATCH_NOISE =
      Pattern.compile(
          "(?im)^\\h*@?(rem\\b|::).*|^if \"%~1\"==\"\" \\((?s:.*?)^\\)|^exit /b %errorlevel%\\s*\\z");

  private JavaCommand() {}

  /** {@code program} is the first word of a command that runs in {@code folder}. */
  public static boolean isOnlyJava(String program, Path folder) throws IOException {
    if (JAVA.matcher(program).matches()) {
      return true;
    }
    Path file = Executables.find(program, folder).orElse(folder);
    if (!Files.isRegularFile(file)
        || !Files.isReadable(file)
        || Files.size(file) > MAX_SCRIPT_BYTES) {
      return false;
    }
    String text = Files.readString(file, ISO_8859_1);
    return file.toString().matches("(?i).*\\.(cmd|bat)")
        ? isBatchWrapper(text)
        : isShellWrapper(text);
  }

  static boolean isShellWrapper(String script) {
    return script.matches("(?s)#! ?/(usr/)?bin/(env )?(ba|da|z)?sh\\s.*")
        && SHELL.onlyStartsJava(
            lines(script.replaceAll("(?m)(^|\\h)#.*", "").replace("\\\n", " ")));
  }

  static boolean isBatchWrapper(String script) {
    return BATCH.onlyStartsJava(lines(BATCH_NOISE.matcher(script).replaceAll("")));
  }

  private static List<String> lines(String text) {
    return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }
}
