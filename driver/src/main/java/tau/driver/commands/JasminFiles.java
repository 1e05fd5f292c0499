package tau.driver.commands;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tau.driver.cli.Invocation;
import tau.host.SourceFiles;
import tau.jasmin.code.ClassDef;
import tau.runtime.RuntimeClasses;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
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
    List<Path> entries = invocation.classPath().stream().map(File::toPath).toList();
    return new ClassPath(entries, RuntimeClasses.all());
  }

  /** The faults of several files, which may use one another. */
  public static List<Diagnostic> check(List<String> files, Invocation invocation) {
    List<Diagnostic> found = new ArrayList<>();
    List<Source> sources = new ArrayList<>();
    for (String file : files) {
      try {
        sources.add(SourceFiles.read(file));
      } catch (Rejection rejection) {
        found.addAll(rejection.diagnostics());
      }
    }
    found.addAll(JasminProgram.faultsOf(sources, classPath(invocation)));
    return found;
  }

  /** The classes of a file, which need only be well written, not correct. */
  public static List<ClassDef> read(String file) {
    return JasminReader.read(SourceFiles.read(file)).orReject();
  }
}
