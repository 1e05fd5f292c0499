package tau.grader.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tau.grader.judge.Evidence;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.Scratch;
import tau.grader.suite.Exercise;
import tau.grader.suite.Suite;
import tau.grader.suite.TestCase;
import tau.grader.suite.TestReader;

/** Writes what the instructor's tests must print, from what a trusted compiler's programs do. */
public final class OutputRecorder {
  private OutputRecorder() {}

  /** The tests that have an output to record. The labs' own are never rewritten. */
  public static List<Suite> recordable(Settings settings, List<Suite> suites) {
    List<String> own = SuiteLoader.ownNames(settings);
    return suites.stream()
        .filter(suite -> own.contains(suite.name()))
        .map(suite -> suite.only(exercise -> !exercise.test().runs().isEmpty()))
        .filter(suite -> !suite.isEmpty())
        .toList();
  }

  /** Gives the files that changed. Only a run that ended as it should has an output to go by. */
  public static List<Path> record(Examiner examiner, Settings settings, Suite suite)
      throws IOException {
    Map<String, String> outputs = outputs(examiner, suite);
    List<Path> written = new ArrayList<>();
    for (Exercise exercise : suite.exercises()) {
      Map<Integer, String> changed = new HashMap<>();
      for (int run = 0; run < exercise.test().runs().size(); run++) {
        String output = outputs.get(name(exercise, run));
        if (output != null) {
          changed.put(run, output);
        }
      }
      if (!changed.isEmpty()) {
        Path program = Path.of(exercise.test().source().name());
        written.add(
            exercise.isTau()
                ? Files.writeString(
                    program, TestReader.expecting(exercise.test().source(), changed))
                : Files.writeString(
                    settings.layout().outputOf(program), changed.getOrDefault(0, "")));
      }
    }
    return written;
  }

  /** Makes each run a test of its own, since a test stops at its first wrong run. */
  private static Map<String, String> outputs(Examiner examiner, Suite suite) throws IOException {
    List<Exercise> runs = new ArrayList<>();
    for (Exercise exercise : suite.exercises()) {
      TestCase test = exercise.test();
      for (int run = 0; run < test.runs().size(); run++) {
        TestCase one =
            new TestCase(test.source(), test.program(), List.of(test.runs().get(run)), List.of());
        runs.add(
            new Exercise(
                name(exercise, run),
                one,
                exercise.original(),
                Optional.empty(),
                exercise.protocol()));
      }
    }
    Map<String, String> outputs = new ConcurrentHashMap<>();
    try (Scratch scratch = new Scratch()) {
      examiner.examinePart(
          new Suite(suite.name(), suite.folder(), false, runs),
          new Evidence(scratch.folder(), Path.of("failures")),
          verdict -> {
            if (verdict.kind() == Kind.WRONG_OUTPUT) {
              outputs.put(verdict.test(), verdict.output());
            }
          });
    }
    return outputs;
  }

  private static String name(Exercise exercise, int run) {
    return exercise.name() + "-" + run;
  }
}
