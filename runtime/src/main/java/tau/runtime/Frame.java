package tau.runtime;

/** One call in a trace: the function that was running, and the line it had reached. */
public record Frame(String function, String file, int line) {
  /** What a trace calls the code that initialises the globals. */
  public static final String INITIALISER = "a global's initialiser";

  /** What the compiler calls it. */
  public static final String INITIALISER_SYMBOL = "$globals";

  /**
   * A compiled function's name as it was written: {@code g$Int} is {@code g}, and {@code g$Int$go}
   * is the local {@code go}. No type's name starts in lower case; a local's that does not follows
   * {@code $$}.
   */
  public static String writtenName(String compiled) {
    int end = compiled.length();
    for (int at = compiled.lastIndexOf('$'); at > 0; at = compiled.lastIndexOf('$', at - 1)) {
      boolean marked = compiled.charAt(at - 1) == '$';
      if (at + 1 < end && (marked || Character.isLowerCase(compiled.charAt(at + 1)))) {
        return compiled.substring(at + 1, end);
      }
      end = at;
    }
    return compiled.substring(0, end);
  }

  public String place() {
    return file + ":" + line;
  }

  @Override
  public String toString() {
    return function + " (" + place() + ")";
  }
}
