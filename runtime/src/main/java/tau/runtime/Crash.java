package tau.runtime;

import java.util.ArrayList;
import java.util.List;

/** A failure at run time, with the calls that led to it, the innermost first. */
public final class Crash extends Stop {
  private static final int MAX_LINES = 10;

  private final String reason;
  private final List<Frame> calls;

  public Crash(String reason, List<Frame> calls) {
    super(FAILED, "");
    this.reason = reason;
    this.calls = List.copyOf(calls);
  }

  /** Keeps the frames of the user's own code: those that have a line in a Tau or Jasmin file. */
  public static Crash of(Throwable thrown, ClassLoader program) {
    List<Frame> calls = new ArrayList<>();
    LineTable lines = new LineTable(program);
    for (StackTraceElement element : thrown.getStackTrace()) {
      String file = element.getFileName();
      if (element.getLineNumber() > 0 && file != null && !file.endsWith(".java")) {
        calls.add(lines.frame(element, file));
      }
    }
    return new Crash(Failure.causeOf(thrown), calls);
  }

  public String reason() {
    return reason;
  }

  public List<Frame> calls() {
    return calls;
  }

  /** {@code FILE:LINE: error: cause} */
  public String headline() {
    return (calls.isEmpty() ? "" : calls.get(0).place() + ": ") + "error: " + reason;
  }

  /** A line for each call, with a run of equal calls folded into one. */
  public List<String> trace() {
    List<String> lines = new ArrayList<>();
    int next = 0;
    while (next < calls.size() && lines.size() < MAX_LINES) {
      String call = calls.get(next).toString();
      int first = next;
      while (next < calls.size() && calls.get(next).toString().equals(call)) {
        next++;
      }
      int repeats = next - first;
      String times = repeats > 500 ? "over 500" : Integer.toString(repeats);
      lines.add("  in " + call + (repeats > 1 ? ", " + times + " calls deep" : ""));
    }
    if (next < calls.size()) {
      lines.add("  ...");
    }
    return lines;
  }

  @Override
  public String getMessage() {
    return (headline() + "\n" + String.join("\n", trace())).stripTrailing();
  }
}
