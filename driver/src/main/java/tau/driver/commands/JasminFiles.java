package tau.driver.commands;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.host.SourceFiles;
import tau.jasmin.code.ClassDef;
import tau.source.Source;
import tau.util.Lists;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;
import tau.workbench.read.JasminReader;

/** The {@code .j} files on a command line. */
public final class JasminFiles {
  private JasminFiles() {}

  public static boolean isJasmin(String file) {
    return file.toLowerCase(Locale.ROOT).endsWith(".j") || file.endsWith(".jasmin");
  }

  /** The file of a command that compiles only Tau. */
  public static String notJasmin(String file, Invocation invocation) {
    if (isJasmin(file)) {
      throw invocation.misuse(file + " is Jasmin already; `tau run` and `tau check` take it");
    }
    return file;
  }

  public static ClassPath classPath(Invocation invocation) {
    return ClassPath.withRuntime(Lists.map(invocation.classPath(), File::toPath));
  }

  /**
   * Checks files that may use one another. A course's run-time classes often lie in the {@code
   * folders}, or on the CLASSPATH. So may stale ones, which must not cause an error.
   */
  static JasminProgram check(List<Source> sources, Invocation invocation, List<Path> folders) {
    ClassPath classPath = classPath(invocation);
    List<Path> likely =
        invocation.has(Usage.CLASS_PATH) ? folders : Lists.concat(folders, fromEnvironment());
    JasminProgram program = JasminProgram.among(sources, classPath.after(likely));
    return program.hasErrors() && !likely.isEmpty()
        ? JasminProgram.among(sources, classPath)
        : program;
  }

  /** The entries of CLASSPATH, in which {@code lib/*} stands for the jars in lib. */
  private static List<Path> fromEnvironment() {
    String variable = System.getenv("CLASSPATH");
    List<Path> entries = new ArrayList<>();
    for (String part : variable == null ? new String[0] : variable.split(File.pathSeparator, -1)) {
      File entry = new File(part).getAbsoluteFile();
      File[] jars =
          entry.getName().equals("*")
              ? entry.getParentFile().listFiles((folder, name) -> name.endsWith(".jar"))
              : null;
      entries.addAll(
          Lists.map(
              Lists.filter(jars == null ? List.of(entry) : List.of(jars), File::exists),
              File::toPath));
    }
    return entries;
  }

  /** The classes of a file, which need only be well written, not correct. */
  public static List<ClassDef> read(String file) {
    return JasminReader.read(SourceFiles.read(file)).orReject();
  }
}
