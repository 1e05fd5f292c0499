package tau.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** Replaces any of the standard streams until it is closed, for a tool that runs a program. */
public final class Redirection implements AutoCloseable {
  private final InputStream realIn = System.in;
  private final PrintStream realOut = System.out;
  private final PrintStream realErr = System.err;

  public void in(InputStream input) {
    System.setIn(input.markSupported() ? input : new BufferedInputStream(input));
  }

  public void out(OutputStream output) {
    System.setOut(printing(output));
  }

  public void err(OutputStream output) {
    System.setErr(printing(output));
  }

  private static PrintStream printing(OutputStream output) {
    return output instanceof PrintStream ready ? ready : new PrintStream(output, false, UTF_8);
  }

  @Override
  public void close() {
    try {
      Output.finish();
    } finally {
      System.setIn(realIn);
      System.setOut(realOut);
      System.setErr(realErr);
    }
  }
}
