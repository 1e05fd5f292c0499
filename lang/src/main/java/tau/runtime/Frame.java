package tau.runtime;

/** One call in a trace: the function that was running, and the line it had reached. */
public record Frame(String function, String file, int line) {
  /** What a trace calls the code that initialises the globals. */
  public static final String INITIALISER = "a global's initialiser";

  public String place() {
    return file + ":" + line;
  }

  @Override
  public String toString() {
    return function + " (" + place() + ")";
  }
}
