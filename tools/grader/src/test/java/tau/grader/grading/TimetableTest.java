package tau.grader.grading;

import static org.junit.Assert.assertEquals;
import static tau.grader.submission.Packing.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.judge.Compiler;
import tau.grader.judge.Evidence;
import tau.grader.process.Ending;
import tau.grader.process.Limits;
import tau.grader.process.ProcessOutcome;
import tau.grader.report.SuiteResult;

/** The order in which Gradescope's time is spent. */
public class TimetableTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final List<String> calls = new CopyOnWriteArrayList<>();

  /** Each program is the number of seconds that its compiling takes. */
  private Compiler compiler(Limits limits) {
    return (source, desk) -> {
      calls.add(source.getFileName() + " " + limits.time().toSeconds());
      return Integer.parseInt(Files.readString(source)) > limits.time().toSeconds()
          ? ProcessOutcome.stopped(Ending.TIMED_OUT, limits, "", "")
          : ProcessOutcome.exited(0, "", "");
    };
  }

  private List<Integer> passed(Instant deadline) throws IOException {
    Path root =
        files(
            folder.getRoot().toPath(),
            "open/endless",
            "99",
            "open/quick",
            "1",
            "open/slow",
            "7",
            "hidden/secret",
            "1",
            "lab.conf",
            "suite = open\nhidden = hidden\naccept = .");
    LabSettings settings = LabSettings.read(root.resolve("lab.conf"));
    return new Timetable(settings, settings.suites(), new Evidence(root, Path.of("kept")), deadline)
            .run(
                each ->
                    new Examiner(compiler(each.limits(Key.COMPILE_SECONDS)), each, 1, new Turns(0)))
            .stream()
            .map(SuiteResult::passed)
            .toList();
  }

  @Test
  public void everyTestHasATurnBeforeAnyGetsAllItsTime() throws IOException {
    assertEquals(List.of(2, 1), passed(Instant.now().plusSeconds(1000)));
    assertEquals(
        List.of("endless 2", "quick 2", "slow 2", "endless 10", "slow 10", "secret 2"), calls);
  }

  @Test
  public void noTestStartsAfterTheDeadline() throws IOException {
    assertEquals(List.of(0, 0), passed(Instant.now().minusSeconds(1)));
    assertEquals(List.of(), calls);
  }
}
