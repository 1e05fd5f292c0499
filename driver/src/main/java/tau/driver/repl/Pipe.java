package tau.driver.repl;

import org.jline.utils.Signals;
import tau.runtime.Input;
import tau.runtime.Stop;

/** Reads entries from a file or a pipe, with no prompts. An entry ends as soon as it is whole. */
final class Pipe {
  private final Repl repl;
  private volatile boolean busy;

  Pipe(Repl repl) {
    this.repl = repl;
  }

  void run() {
    Object before = Signals.register("INT", this::interrupt);
    try {
      while (!Input.atEnd()) {
        StringBuilder entry = new StringBuilder(Input.line());
        while (repl.isUnfinished(entry.toString()) && !Input.atEnd()) {
          entry.append('\n').append(Input.line());
        }
        busy = true;
        repl.answer(entry.toString());
        busy = false;
      }
    } finally {
      Signals.unregister("INT", before);
    }
  }

  private void interrupt() {
    if (busy) {
      Interrupts.request(true);
    } else {
      System.exit(Stop.FAILED);
    }
  }
}
