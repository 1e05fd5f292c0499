import tau.runtime.Entry;
import tau.runtime.StandardOutput;
import tau.runtime.Stop;

/** Runs a compiled program: {@code java -cp build Driver 10} prints {@code Tau.f(10)}. */
public final class Driver {
  private Driver() {}

  public static void main(String[] words) {
    StandardOutput.install();
    try {
      Entry entry = Entry.find("Tau", Driver.class.getClassLoader());
      Object[] arguments = entry.arguments(words);
      Object result = entry.call(arguments);
      Entry.print(result);
    } catch (Stop stop) {
      System.exit(stop.report());
    }
  }
}
