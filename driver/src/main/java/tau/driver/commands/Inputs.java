package tau.driver.commands;

import javax.lang.model.SourceVersion;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.host.FileHost;
import tau.host.Messages;
import tau.jasmin.code.Names;
import tau.run.JasminRun;
import tau.vm.Machine;

/** The program that a command line names, under that line's options. */
final class Inputs {
  private Inputs() {}

  /** It prints any warnings. */
  static Pipeline pipeline(String file, Invocation invocation) {
    Settings settings = settings(invocation);
    FileHost host = new FileHost(invocation.classLoader());
    return new Pipeline(host.read(file), host, settings, Messages.REPORTER);
  }

  static JasminRun jasmin(String file, Invocation invocation) {
    return JasminRun.load(file, JasminFiles.classPath(invocation));
  }

  static long stepLimit(Invocation invocation) {
    return invocation.has(Usage.MAX_STEPS)
        ? invocation.count(Usage.MAX_STEPS, 0)
        : Machine.NO_LIMIT;
  }

  static Settings settings(Invocation invocation) {
    String name = invocation.value(Usage.CLASS, Settings.DEFAULT.className());
    if (invocation.has(Usage.CLASS) && !isUsable(name)) {
      throw invocation.misuse(
          name
              + " cannot name the class; use a Java name in ASCII that Jasmin and Tau do not, such as Shapes or course.Lab1");
    }
    return new Settings(invocation.has(Usage.OPTIMISE), name.replace('.', '/'));
  }

  /** Jasmin's own words, the JDK's packages and the run-time library's names are taken. */
  private static boolean isUsable(String name) {
    return SourceVersion.isName(name)
        && name.matches("(?!(?i:Driver$|tau\\.|java\\.))[\\w.]{1,100}")
        && !Names.isReserved(name);
  }
}
