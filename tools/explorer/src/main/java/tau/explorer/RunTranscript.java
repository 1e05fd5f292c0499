package tau.explorer;

import tau.explorer.RecordedRun.EndKind;
import tau.explorer.RecordedRun.RunEnding;

/** What a run printed, how it ended, and how many instructions it took. */
record RunTranscript(String output, RunEnding ending, long steps) {
  /** As for the grader, the kind of line end does not count, nor whether the last line has one. */
  static RunTranscript of(String printed, RunEnding ending, long steps) {
    boolean isWhole = printed.isEmpty() || printed.endsWith("\n") || ending.kind() == EndKind.CUT;
    return new RunTranscript(printed.replace("\r\n", "\n") + (isWhole ? "" : "\n"), ending, steps);
  }

  boolean isCut() {
    return ending.kind() == EndKind.CUT;
  }
}
