package tau.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.regex.Pattern;
import org.jline.utils.Signals;
import tau.runtime.Input;
import tau.runtime.Stop;

/**
 * Reads entries from a file or a pipe, with no prompts. An entry ends as soon as it is whole,
 * unless the next line is seen to go on with it.
 */
final class Pipe {
  /** A line that starts with an else, with a bar, or indented with an operator. */
  private static final Pattern CONTINUATION =
      Pattern.compile("\\s*(else(?![\\w'])|\\||[ \\t]([-+*%<>=&]|/[^/*]|::|!=))");

  private static final int LOOK_AHEAD = 256;

  private final Repl repl;
  private volatile boolean busy;

  Pipe(Repl repl) {
    this.repl = repl;
  }

  void run() throws IOException {
    Object before = Signals.register("INT", this::interrupt);
    try {
      while (!Input.atEnd()) {
        StringBuilder entry = new StringBuilder(Input.line());
        while ((nextLineGoesOn() || repl.isUnfinished(entry.toString())) && !Input.atEnd()) {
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

  /** Looks only at what has arrived, since the writer may be waiting for the answer. */
  private static boolean nextLineGoesOn() throws IOException {
    System.in.mark(LOOK_AHEAD);
    byte[] ahead = System.in.readNBytes(Math.min(LOOK_AHEAD, System.in.available()));
    System.in.reset();
    return CONTINUATION.matcher(new String(ahead, UTF_8)).lookingAt();
  }

  private void interrupt() {
    if (busy) {
      Interrupts.request(true);
    } else {
      System.exit(Stop.FAILED);
    }
  }
}
