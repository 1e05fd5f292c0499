package tau.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** How a command ended, and what it printed. */
public record Outcome(int status, String out, String err) {
  public static final String JAVA = System.getProperty("java.home") + "/bin/java";

  /** Runs {@code tau} in this JVM, with no input. */
  public static Outcome ofTau(Object... words) {
    return ofTau("", texts(words));
  }

  public static Outcome ofTau(String input, List<String> words) {
    InputStream realIn = System.in;
    PrintStream realOut = System.out;
    PrintStream realErr = System.err;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
    System.setOut(new PrintStream(out, true, UTF_8));
    System.setErr(new PrintStream(err, true, UTF_8));
    try {
      return new Outcome(Main.run(words), out.toString(UTF_8), err.toString(UTF_8));
    } finally {
      System.setIn(realIn);
      System.setOut(realOut);
      System.setErr(realErr);
    }
  }

  /** Runs any program as a process, with no input. */
  public static Outcome ofProcess(Object... words) {
    return of(new ProcessBuilder(texts(words)));
  }

  public static Outcome of(ProcessBuilder command) {
    try {
      Path out = Files.createTempFile("tau", ".out");
      Path err = Files.createTempFile("tau", ".err");
      try {
        Process process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        process.getOutputStream().close();
        if (!process.waitFor(5, TimeUnit.MINUTES)) {
          process.destroyForcibly();
          throw new AssertionError(command.command() + " did not end");
        }
        return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
      } finally {
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** A command that worked, printed this and had nothing to report. */
  public static Outcome printing(String out) {
    return new Outcome(0, out, "");
  }

  private static List<String> texts(Object... words) {
    return Arrays.stream(words).map(String::valueOf).toList();
  }
}
