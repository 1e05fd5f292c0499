package tau.driver.cli;

import java.io.IOException;
import tau.driver.Main;

/**
 * One thing that {@code tau} does. Results go to {@code System.out}. A command that cannot go on
 * throws a Rejection or a Stop, which {@link Main} reports.
 */
public interface Command {
  Usage usage();

  /** Gives the exit status. */
  int run(Invocation invocation) throws IOException;
}
