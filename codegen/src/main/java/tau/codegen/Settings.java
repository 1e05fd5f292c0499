package tau.codegen;

/**
 * The options that change what the compiler does.
 *
 * @param className the main class's internal name, with slashes between packages
 */
public record Settings(boolean optimise, String className) {
  public static final Settings DEFAULT = new Settings(false, "Tau");
}
