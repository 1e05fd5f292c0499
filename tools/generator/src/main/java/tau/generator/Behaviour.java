package tau.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import tau.interpreter.OutOfSteps;
import tau.runtime.Crash;
import tau.runtime.Redirection;
import tau.runtime.Stop;

/**
 * All that two runs of a program must agree on.
 *
 * @param errors standard error; of a failure only its first line, with the place and the cause
 */
public record Behaviour(String output, String errors, int status) {
  /** Runs a program on standard streams of its own. Those are the JVM's, so runs take turns. */
  public static synchronized Behaviour of(String input, Runnable program) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status;
    try (Redirection streams = new Redirection()) {
      streams.in(new ByteArrayInputStream(input.getBytes(UTF_8)));
      streams.out(output);
      streams.err(errors);
      status = statusOf(program);
    }
    return new Behaviour(output.toString(UTF_8), errors.toString(UTF_8), status);
  }

  private static int statusOf(Runnable program) {
    try {
      program.run();
      return 0;
    } catch (OutOfSteps e) {
      throw e;
    } catch (Stop stop) {
      Stop brief = stop instanceof Crash crash ? new Stop(stop.status(), crash.headline()) : stop;
      return brief.report();
    }
  }
}
