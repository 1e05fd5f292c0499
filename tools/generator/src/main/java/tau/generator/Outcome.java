package tau.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import tau.interpreter.OutOfSteps;
import tau.runtime.Crash;
import tau.runtime.Stop;

/**
 * All that two runs of a program must agree on.
 *
 * @param errors standard error; of a failure only its first line, with the place and the cause
 */
public record Outcome(String output, String errors, int status) {
  /** Runs a program on standard streams of its own. Those are the JVM's, so runs take turns. */
  public static synchronized Outcome of(String input, Runnable program) {
    InputStream in = System.in;
    PrintStream out = System.out;
    PrintStream err = System.err;
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
    System.setOut(new PrintStream(output, false, UTF_8));
    System.setErr(new PrintStream(errors, false, UTF_8));
    int status = 0;
    try {
      program.run();
    } catch (OutOfSteps e) {
      throw e;
    } catch (Stop stop) {
      Stop brief = stop instanceof Crash crash ? new Stop(stop.status(), crash.headline()) : stop;
      status = brief.report();
    } finally {
      System.setIn(in);
      System.setOut(out);
      System.setErr(err);
    }
    return new Outcome(output.toString(UTF_8), errors.toString(UTF_8), status);
  }
}
