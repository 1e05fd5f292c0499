package tau.grader.grading;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.Folders;
import tau.grader.report.ReportCard;
import tau.grader.submission.Archives;
import tau.grader.submission.Submission;
import tau.grader.suite.Suite;
import tau.util.Lists;

/**
 * Keeps each student's verdicts, for as long as the work, the tests and the rules stay the same.
 */
final class MarkStore {
  private static final Gson GSON = new Gson();
  static final String FILE = "mark.json";

  /** The settings that can change a verdict. Weights are applied afresh in every run. */
  private static final List<Key> COMMANDS_AND_LIMITS =
      List.of(
          Key.BUILD,
          Key.COMPILE,
          Key.BUILD_SECONDS,
          Key.COMPILE_SECONDS,
          Key.RUN_SECONDS,
          Key.MEMORY_MB,
          Key.OUTPUT_MB);

  /** Those that came after format 1. They enter a fingerprint only if they are set. */
  private static final List<Key> LAYOUT =
      List.of(
          Key.PHASE,
          Key.ACCEPT,
          Key.REJECT,
          Key.RUN,
          Key.FAIL,
          Key.EXTENSION,
          Key.INPUT_SUFFIX,
          Key.OUTPUT_SUFFIX,
          Key.TOLERANCE);

  private final GradesFolder folder;
  private final String tests;
  private final Map<Submission, String> fingerprints = new ConcurrentHashMap<>();

  /** {@code format} is 0 in a mark of format 1, which did not state it. */
  private record Stored(int format, String fingerprint, ReportCard card) {}

  MarkStore(GradesFolder folder, LabSettings settings, List<Suite> suites) throws IOException {
    List<String> rules = new ArrayList<>();
    COMMANDS_AND_LIMITS.forEach(key -> rules.add(settings.all(key).toString()));
    suites.forEach(suite -> rules.add(suite.name() + suite.hidden()));
    LAYOUT.stream().filter(settings::has).forEach(key -> rules.add(key + "=" + settings.all(key)));
    List<Path> files = new ArrayList<>(settings.classPath());
    suites.forEach(suite -> files.add(suite.folder()));
    files.addAll(settings.paths(Key.SUPPLY));
    // Format 1 left these out, and its marks must still stand.
    if (!folder.begunInFormat1()) {
      files.addAll(Secrets.namedByCommands(settings));
    }
    this.folder = folder;
    this.tests = Fingerprint.ofTests(rules.toString(), files);
  }

  /** Whether the tests gave a mark that still holds. Work that got none is always tried again. */
  boolean stands(Submission submission) {
    return read(submission).filter(MarkStore::isSound).isPresent();
  }

  /** Format 1 gave a zero to work that it could not run, and failed compilers that echo Jasmin. */
  private static boolean isSound(Stored stored) {
    List<Verdict> verdicts = stored.card().verdicts();
    boolean doubtful =
        !Lists.any(verdicts, Verdict::passed)
            || Lists.any(
                verdicts, v -> v.kind() == Kind.INVALID_CODE && v.test().startsWith("good/"));
    return stored.card().problem().isEmpty()
        && (stored.format() >= GradesFolder.FORMAT || !doubtful);
  }

  Optional<ReportCard> card(Submission submission) {
    return read(submission).map(Stored::card);
  }

  /** A mark that cannot be read back is as good as none. */
  private Optional<Stored> read(Submission submission) {
    try {
      adoptFormerName(submission);
      String json = Files.readString(folder.secret(submission.student()).resolve(FILE));
      return Optional.ofNullable(GSON.fromJson(json, Stored.class))
          .filter(stored -> fingerprint(submission).equals(stored.fingerprint()));
    } catch (IOException | JsonParseException e) {
      return Optional.empty();
    }
  }

  /** Format 1 called a student by the whole name of the file, even in a site's download. */
  private void adoptFormerName(Submission submission) throws IOException {
    for (Path upload : submission.paths()) {
      String former = Archives.stem(Folders.name(upload));
      if (!submission.student().startsWith(former)
          && Files.exists(folder.secret(former).resolve(FILE))
          && Files.notExists(folder.secret(submission.student()))) {
        folder.rename(former, submission.student());
      }
    }
  }

  void store(Submission submission, String fingerprint, ReportCard card) throws IOException {
    String json = GSON.toJson(new Stored(GradesFolder.FORMAT, fingerprint, card));
    Folders.writeAtomically(folder.secret(submission.student()).resolve(FILE), json);
  }

  /** Work that cannot be read gets a row that says so, and another try once it can. */
  String fingerprint(Submission submission) {
    return fingerprints.computeIfAbsent(
        submission,
        key -> {
          try {
            return Fingerprint.ofWork(tests, submission.paths());
          } catch (IOException e) {
            return tests;
          }
        });
  }
}
