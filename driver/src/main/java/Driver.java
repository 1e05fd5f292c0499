import tau.runtime.Entry;
import tau.runtime.StandardOutput;
import tau.runtime.Stop;

/** Runs a compiled program: {@code java -cp build Driver 10} prints {@code Tau.f(10)}. */
public final class Driver {
  private Driver() {}

  public static void main(String[] words) {
    StandardOutput.install();
    try {
      run(Driver.class.getClassLoader(), words);
    } catch (Stop stop) {
      System.exit(stop.report());
    }
  }

  /** {@code tau run} starts here, with a loader that has the classes in memory. */
  public static void run(ClassLoader loader, String[] words) {
    Entry entry = Entry.find("Tau", loader);
    Object[] arguments = entry.arguments(words);
    Object result = entry.call(arguments);
    Entry.print(result);
  }
}
