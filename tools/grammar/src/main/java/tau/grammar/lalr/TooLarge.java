package tau.grammar.lalr;

import java.util.concurrent.CancellationException;

/** CUP or JFlex was stopped, because its automaton was growing past the limit. */
public final class TooLarge extends RuntimeException {
  public TooLarge() {
    super(null, null, false, false);
  }

  /** Lets an editor drop work that it no longer wants, by interrupting the thread. */
  public static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
