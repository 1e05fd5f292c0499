package tau.explorer;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tau.Runtime;
import tau.explorer.RecordedRun.EndKind;
import tau.explorer.RecordedRun.Printed;
import tau.explorer.RecordedRun.RunEnding;
import tau.util.Lists;

/**
 * How a student's compiler and its code differ from ours.
 *
 * @param log what their compiler said
 * @param step where their recorded run first goes wrong, or -1
 * @param expected what our code prints
 * @param line the first line of that which theirs lacks, from 0, or -1
 */
record CompilerComparison(
    String log, String verdict, boolean agrees, int step, String expected, int line) {
  private static final int NOWHERE = -1;
  private static final int MAX_QUOTED = 60;
  private static final int MAX_EXPECTED = 1 << 18;

  /**
   * Each run is null if its program did not compile.
   *
   * @param rerun runs their code unrecorded, to see what it does after the recording has stopped
   */
  static CompilerComparison of(
      CompilerOutput compiler,
      @Nullable RecordedRun theirs,
      Supplier<RunTranscript> rerun,
      @Nullable RunTranscript ours) {
    String expected = ours == null ? "" : ours.output();
    String kept = expected.substring(0, Math.min(expected.length(), MAX_EXPECTED));
    CompilerComparison blank =
        new CompilerComparison(compiler.log(), "", false, NOWHERE, kept, NOWHERE);
    if (compiler.listings().isEmpty()) {
      return ours == null
          ? blank.noting("Tau rejects this program, and your compiler " + compiler.summary())
          : blank.failing("Your compiler " + compiler.summary() + ", and gave no Jasmin", NOWHERE);
    } else if (ours == null) {
      return blank.failing("Tau rejects this program, but your compiler accepted it", NOWHERE);
    } else if (theirs == null) {
      return blank.failing("Your Jasmin has errors, so it cannot run", NOWHERE);
    } else if (ours.ending().kind() == EndKind.NOT_STARTED) {
      return blank.noting("Nothing was compared: " + ours.ending().cause());
    } else if (theirs.ending().kind() == EndKind.NOT_STARTED) {
      return blank.failing("Your code did not start: " + theirs.ending().cause(), NOWHERE);
    }
    String printed = Lists.join("", theirs.effects(), Printed::output);
    RunTranscript recorded =
        RunTranscript.of(printed + theirs.result(), theirs.ending(), theirs.steps().size());
    return recorded.isCut() && mismatch(recorded, ours) < 0
        ? blank.ofRuns(rerun.get(), null, ours)
        : blank.ofRuns(recorded, theirs, ours);
  }

  /** Where two outputs first differ, or -1. What a run that was cut has yet to print is unknown. */
  private static int mismatch(RunTranscript one, RunTranscript other) {
    int at = Arrays.mismatch(one.output().toCharArray(), other.output().toCharArray());
    boolean isUnknown =
        (one.isCut() && at == one.output().length())
            || (other.isCut() && at == other.output().length());
    return isUnknown ? NOWHERE : at;
  }

  /** {@code recording} is null if their run went on after it. */
  private CompilerComparison ofRuns(
      RunTranscript theirs, @Nullable RecordedRun recording, RunTranscript ours) {
    int at = mismatch(theirs, ours);
    int end = recording == null ? NOWHERE : recording.steps().size();
    String advice =
        recording == null ? "; --max-steps " + theirs.steps() + " records that far" : "";
    if (at >= 0) {
      int row = (int) ours.output().substring(0, at).chars().filter(c -> c == '\n').count();
      String difference = "should be " + quoted(ours, row) + ", but is " + quoted(theirs, row);
      String full = "Line " + (row + 1) + " of the output " + difference + advice + ".";
      boolean isMissing = at == theirs.output().length();
      int wrong = recording == null || isMissing ? end : stepThatPrinted(recording, at);
      return new CompilerComparison(log, full, false, wrong, expected, row);
    } else if (ours.isCut()) {
      return noting("The outputs agree for our first " + steps(ours) + " steps");
    } else if (theirs.isCut()) {
      String counts = steps(theirs) + " steps, where ours ends after " + steps(ours);
      return failing("Your code is still running after " + counts, NOWHERE);
    } else if ((theirs.ending().status() == 0) == (ours.ending().status() == 0)) {
      return noting("Your code prints what ours does");
    }
    String endings = inWords(theirs.ending()) + ", and ours " + inWords(ours.ending());
    return failing("The outputs agree, but your code " + endings + advice, end);
  }

  private static String steps(RunTranscript run) {
    return String.format(Locale.ROOT, "%,d", run.steps());
  }

  private static String inWords(RunEnding ending) {
    return ending.kind() == EndKind.FAILED
        ? "fails (" + ending.cause() + ")"
        : "ends with status " + ending.status();
  }

  private static String quoted(RunTranscript run, int row) {
    String line = run.output().lines().skip(row).findFirst().orElse(null);
    return line == null
        ? "nothing"
        : Runtime.quote(line.length() > MAX_QUOTED ? line.substring(0, MAX_QUOTED) + "..." : line);
  }

  /** The entry's result is printed after the last step, which returned it. */
  private static int stepThatPrinted(RecordedRun run, int offset) {
    int length = 0;
    for (Printed printed : run.effects()) {
      length += printed.output().replace("\r\n", "\n").length();
      if (length > offset) {
        return printed.step();
      }
    }
    return run.steps().size() - 1;
  }

  private CompilerComparison noting(String text) {
    return new CompilerComparison(log, text + ".", true, NOWHERE, expected, NOWHERE);
  }

  private CompilerComparison failing(String text, int at) {
    return new CompilerComparison(log, text + ".", false, at, expected, NOWHERE);
  }
}
