package tau.explorer;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tau.Runtime;
import tau.explorer.RecordedRun.EndKind;
import tau.explorer.RecordedRun.Printed;
import tau.explorer.RecordedRun.RunEnding;
import tau.explorer.Recorder.Transcript;

/**
 * How a student's compiler and its code differ from ours. As for the grader, line ends do not
 * count.
 *
 * @param log what their compiler said
 * @param step where their run first goes wrong, or -1
 * @param expected what our code prints
 * @param line the first line of that which theirs lacks, from 0, or -1
 */
record Comparison(String log, String verdict, boolean agrees, int step, String expected, int line) {
  private static final int NOWHERE = -1;
  private static final int MAX_QUOTED = 60;
  private static final int MAX_EXPECTED = 1 << 18;

  /** Each run is null if its program did not compile. */
  static Comparison of(
      CompilerOutput compiler, @Nullable RecordedRun theirs, @Nullable Transcript ours) {
    String expected = ours == null ? "" : ours.output().replace("\r\n", "\n");
    String kept = expected.substring(0, Math.min(expected.length(), MAX_EXPECTED));
    Comparison blank = new Comparison(compiler.log(), "", false, NOWHERE, kept, NOWHERE);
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
    return blank.ofRuns(theirs, new Transcript(expected, ours.ending()));
  }

  private Comparison ofRuns(RecordedRun theirs, Transcript ours) {
    String printed = theirs.effects().stream().map(Printed::output).collect(Collectors.joining());
    String actual = ended((printed + theirs.result()).replace("\r\n", "\n"), theirs.ending());
    String wanted = ended(ours.output(), ours.ending());
    int at = Arrays.mismatch(actual.toCharArray(), wanted.toCharArray());
    boolean theirsCut = theirs.ending().kind() == EndKind.CUT && (at < 0 || at == actual.length());
    if (theirsCut || (ours.ending().kind() == EndKind.CUT && (at < 0 || at == wanted.length()))) {
      return noting("The outputs agree as far as the recording goes; --max-steps lengthens it");
    } else if (at < 0) {
      return ofEndings(theirs, ours.ending());
    }
    int row = (int) wanted.substring(0, at).chars().filter(c -> c == '\n').count();
    String text =
        "Line %d of the output should be %s, but is %s"
            .formatted(row + 1, quotedLine(wanted, row), quotedLine(actual, row));
    int wrong = at == actual.length() ? theirs.steps().size() : stepThatPrinted(theirs, at);
    return new Comparison(log, text + ".", false, wrong, expected, row);
  }

  private Comparison ofEndings(RecordedRun theirs, RunEnding ours) {
    RunEnding ending = theirs.ending();
    if ((ending.status() == 0) == (ours.status() == 0)) {
      return noting("Your code prints what ours does");
    }
    String text = "The outputs agree, but your code %s, and ours %s";
    return failing(text.formatted(inWords(ending), inWords(ours)), theirs.steps().size());
  }

  private static String inWords(RunEnding ending) {
    return ending.kind() == EndKind.FAILED
        ? "fails (" + ending.cause() + ")"
        : "ends with status " + ending.status();
  }

  private static String ended(String output, RunEnding ending) {
    boolean isWhole = output.isEmpty() || output.endsWith("\n") || ending.kind() == EndKind.CUT;
    return isWhole ? output : output + "\n";
  }

  private static String quotedLine(String output, int row) {
    return output
        .lines()
        .skip(row)
        .findFirst()
        .map(it -> it.length() > MAX_QUOTED ? it.substring(0, MAX_QUOTED) + "..." : it)
        .map(Runtime::quote)
        .orElse("nothing");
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

  private Comparison noting(String text) {
    return new Comparison(log, text + ".", true, NOWHERE, expected, NOWHERE);
  }

  private Comparison failing(String text, int at) {
    return new Comparison(log, text + ".", false, at, expected, NOWHERE);
  }
}
