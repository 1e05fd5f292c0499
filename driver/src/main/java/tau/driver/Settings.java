package tau.driver;

import javax.lang.model.SourceVersion;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.jasmin.code.Names;

/**
 * The options that change what the compiler does.
 *
 * @param className the main class's internal name, with slashes between packages
 * @param classPath where externs are looked up
 */
public record Settings(boolean optimise, String className, ClassLoader classPath) {
  public static final Settings DEFAULT =
      new Settings(false, "Tau", Settings.class.getClassLoader());

  public static Settings of(Invocation invocation) {
    String name = invocation.value(Usage.CLASS, DEFAULT.className);
    if (invocation.has(Usage.CLASS) && !isUsable(name)) {
      throw invocation.misuse(
          name
              + " cannot name the class; use a Java name in ASCII that Jasmin and Tau do not, such as Shapes or course.Lab1");
    }
    return new Settings(
        invocation.has(Usage.OPTIMISE), name.replace('.', '/'), invocation.classLoader());
  }

  /** Jasmin's own words, the JDK's packages and the run-time library's names are taken. */
  private static boolean isUsable(String name) {
    return SourceVersion.isName(name)
        && name.matches("(?!(?i:Driver$|tau\\.|java\\.))[\\w.]{1,100}")
        && !Names.isReserved(name);
  }
}
