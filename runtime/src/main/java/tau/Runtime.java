package tau;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import tau.runtime.DoubleText;
import tau.runtime.Failure;
import tau.runtime.Input;
import tau.runtime.Output;
import tau.runtime.Quoting;
import tau.runtime.Stop;
import tau.runtime.TextFiles;

/** What compiled programs call, as in {@code invokestatic tau/Runtime/print(D)V}. */
public final class Runtime {

  private Runtime() {}

  public static void print(int value) {
    print(show(value));
  }

  public static void print(long value) {
    print(show(value));
  }

  public static void print(double value) {
    print(show(value));
  }

  public static void print(boolean value) {
    print(show(value));
  }

  public static void print(char value) {
    print(show(value));
  }

  public static void print(Num value) {
    print(show(value));
  }

  public static void print(String text) {
    Output.write(text);
    Output.endLine();
  }

  public static void write(int value) {
    write(show(value));
  }

  public static void write(long value) {
    write(show(value));
  }

  public static void write(double value) {
    write(show(value));
  }

  public static void write(boolean value) {
    write(show(value));
  }

  public static void write(char value) {
    write(show(value));
  }

  public static void write(Num value) {
    write(show(value));
  }

  public static void write(String text) {
    Output.write(text);
  }

  public static void printError(String text) {
    System.out.flush();
    System.err.writeBytes((text + "\n").getBytes(UTF_8));
  }

  public static String show(int value) {
    return Integer.toString(value);
  }

  public static String show(long value) {
    return Long.toString(value);
  }

  public static String show(double value) {
    return DoubleText.shortest(value);
  }

  public static String show(boolean value) {
    return Boolean.toString(value);
  }

  public static String show(char value) {
    return Character.toString(value);
  }

  public static String show(Num value) {
    return value.toString();
  }

  /** A Char as it shows inside another value. */
  public static String quote(char value) {
    return Quoting.quote(show(value), '\'');
  }

  /** A String as it shows inside another value. */
  public static String quote(String text) {
    return Quoting.quote(text, '"');
  }

  public static String fixed(double value, int digits) {
    return DoubleText.fixed(value, digits);
  }

  /** NaN if the text is not a Double, with nothing around it. */
  public static double textToDouble(String text) {
    try {
      return text.equals(text.trim()) ? DoubleText.parse(text) : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  public static boolean atEndOfInput() {
    return Input.atEnd();
  }

  public static String nextLine() {
    return Input.line();
  }

  public static String readAll() {
    return Input.rest();
  }

  public static int readInt() {
    return Input.nextInt();
  }

  public static double readDouble() {
    return Input.nextDouble();
  }

  public static String readFile(String path) {
    return TextFiles.read(path);
  }

  public static void writeFile(String path, String text) {
    TextFiles.write(path, text);
  }

  public static char charAt(String text, int index) {
    if (index < 0 || index >= text.length()) {
      throw Failure.outOfRange(index, text.length());
    }
    return text.charAt(index);
  }

  public static String substring(String text, int from, int to) {
    if (from < 0 || from > to || to > text.length()) {
      throw new Failure(
          "substring from " + from + " to " + to + " is out of range for length " + text.length());
    }
    return text.substring(from, to);
  }

  public static char chr(int code) {
    if (code != (char) code) {
      throw new Failure("no character has the code " + code);
    }
    return (char) code;
  }

  /** Checks what an extern gave, since Tau has no null. */
  public static String nonNull(@Nullable String text) {
    if (text == null) {
      throw new Failure("an extern gave null");
    }
    return text;
  }

  @SuppressWarnings("DoNotCallSuggester") // Throwing is its job.
  public static void fail(String message) {
    throw new Failure(message);
  }

  /** The system keeps only a status's lowest byte, so 256 would look like success. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void exit(int status) {
    throw new Stop(status >= 0 && status <= 255 ? status : 255, "");
  }
}
