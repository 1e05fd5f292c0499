package tau.repl;

import java.io.IOException;
import java.util.regex.Pattern;
import org.jline.utils.Signals;
import tau.runtime.Input;
import tau.runtime.Stop;

/**
 * Reads entries from a file or a pipe, with no prompts. An entry ends when it is whole and the next
 * line does not go on with it. That line is waited for, so a pause changes nothing.
 */
final class Pipe {
  /** A line that starts with an else, with a bar, or indented with an operator. */
  private static final Pattern CONTINUATION =
      Pattern.compile("[ \\t]*(else(?![\\w'])|\\||[ \\t]([-+*%<>=&]|/[^/*]|::|!=))");

  private static final int LOOK_AHEAD = 256;

  private final Repl repl;
  private volatile boolean busy;

  Pipe(Repl repl) {
    this.repl = repl;
  }

  /** Gives the status of the first entry that went wrong, or 0. */
  int run() throws IOException {
    int status = 0;
    Object before = Signals.register("INT", this::interrupt);
    try {
      while (!repl.hasQuit() && !Input.atEnd()) {
        StringBuilder entry = new StringBuilder(Input.line());
        while (goesOn(entry.toString()) && !Input.atEnd()) {
          entry.append('\n').append(Input.line());
        }
        busy = true;
        int ended = repl.answer(entry.toString());
        status = status == 0 ? ended : status;
        busy = false;
      }
      return status;
    } finally {
      Signals.unregister("INT", before);
    }
  }

  private boolean goesOn(String entry) throws IOException {
    return !entry.isBlank()
        && !entry.strip().startsWith(":")
        && (repl.isUnfinished(entry) || CONTINUATION.matcher(startOfNextLine()).lookingAt());
  }

  /** Leaves the line to be read, since it may be the input of the entry before it. */
  private static String startOfNextLine() throws IOException {
    System.in.mark(LOOK_AHEAD);
    StringBuilder start = new StringBuilder();
    for (int c = 0; start.length() < LOOK_AHEAD && c != -1 && c != '\n'; ) {
      c = System.in.read();
      start.append((char) c);
    }
    System.in.reset();
    return start.toString();
  }

  private void interrupt() {
    if (busy) {
      Interrupts.request(true);
    } else {
      System.exit(Stop.FAILED);
    }
  }
}
