package tau.grader.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import tau.grader.process.Folders;

/** Looks for signs that a project has the toolkit's own compiler do its work. None is a proof. */
public final class ToolkitUse {
  private static final int MAX_TEXT = 1 << 20;

  /**
   * The word {@code tau} before a file or an option, or as a variable's value; not in a comment.
   */
  private static final Pattern IN_SCRIPT =
      Pattern.compile(
          "(?m)^(?!\\h*@?(#|::|(?i:rem|echo|printf|cd|mkdir)\\b)).*(?<![\\w.$-])tau(\\.cmd)?"
              + "[\"']?(\\h+(show|build|-[-\\w]+|[\"']?[$%])|(?<=[=/]tau)$)");

  private static final Pattern STARTS_PROCESSES =
      Pattern.compile(
          "ProcessBuilder|[eE]xec[a-zA-Z]*\\(|subprocess|spawn|system\\(|Command::new|[a-z]Process");

  /** A string that names the toolkit, and one that gives it a harmless command. */
  private static final Pattern IN_SOURCE = Pattern.compile("[\"'](\\S{0,200}/)?tau(\\.cmd)?[\"' ]");

  private static final Pattern EXCUSE =
      Pattern.compile("(?i)(tau[\"']?,\\s*[\"']|tau )(lab|check|assemble)\\b");

  private static final Pattern SOURCE =
      Pattern.compile(".*\\.(java|kt|scala|py|js|ts|hs|ml|rs|go|c|cpp|cc|rb)");
  private static final Pattern MAIN_CLASS = Pattern.compile("tau[./]driver[./]Main");

  /** The toolkit shows the stack beside each instruction, and a function's type above it. */
  private static final Pattern STACK_COMMENT = Pattern.compile("(?m)^ {4}\\w.* {2}; \\[.*]$");

  private static final Pattern TYPE_COMMENT =
      Pattern.compile("(?m)^; \\S+ : \\(.*\\) -> .*\\R\\.method ");

  private ToolkitUse() {}

  /** The first sign in a project's files, in words. */
  public static Optional<String> in(Path project) throws IOException {
    for (Path name : Folders.contents(project)) {
      Path file = project.resolve(name);
      if (name.toString().startsWith(".") || Files.isSymbolicLink(file)) {
        continue;
      }
      if (MAIN_CLASS.matcher(Folders.withSlashes(name)).find() || isToolkitJar(file)) {
        return Optional.of(name + " seems to be part of Tau's own compiler");
      }
      if (calls(file)) {
        return Optional.of(name + " seems to call Tau's own compiler");
      }
    }
    return Optional.empty();
  }

  /** Whether Jasmin has the comments that the toolkit writes, however its compiler was reached. */
  public static boolean wrote(String jasmin) {
    return TYPE_COMMENT.matcher(jasmin).find() && STACK_COMMENT.matcher(jasmin).find();
  }

  private static boolean calls(Path file) throws IOException {
    String name = Folders.name(file);
    boolean source = SOURCE.matcher(name).matches();
    if (!source && !name.matches("[^.]*|.*\\.(sh|mk|cmd|bat)")) {
      return false;
    }
    String text = Folders.head(file, MAX_TEXT);
    if (!text.contains("tau") || name.matches("[A-Z]+") || text.indexOf('\0') >= 0) {
      return false;
    }
    if (MAIN_CLASS.matcher(text).find()) {
      return true;
    }
    return source
        ? STARTS_PROCESSES.matcher(text).find()
            && IN_SOURCE.matcher(text).find()
            && !EXCUSE.matcher(text).find()
        : IN_SCRIPT.matcher(text).find();
  }

  private static boolean isToolkitJar(Path file) {
    if (!file.toString().endsWith(".jar")) {
      return false;
    }
    try (ZipFile jar = new ZipFile(file.toFile())) {
      return jar.getEntry("tau/driver/Main.class") != null
          || jar.getEntry("tau/prelude/Prelude.class") != null;
    } catch (IOException notAJar) {
      return false;
    }
  }
}
