package tau.grader.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;
import static tau.grader.judge.Samples.write;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.judge.Samples;
import tau.grader.process.Child;
import tau.grader.process.Executables;
import tau.grader.process.Folders;
import tau.grader.process.Outcome;

/** A small class, graded here and by the packaged autograder. */
public class GradebookTest {
  private static final String COMPILE = "#!/bin/sh\ncat \"$1\"\n";
  private static final String MAKEFILE = "compile: source\n\tcp source compile\n";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path at(String name) {
    return folder.getRoot().toPath().resolve("my course").resolve(name);
  }

  @Before
  public void setTests() throws IOException {
    assumeFalse(Executables.WINDOWS);
    write(at("open tests/two.tau"), Samples.doubling(1));
    write(at("hidden/secret-right.tau"), Samples.doubling(4321));
    write(at("hidden/secret-wrong.tau"), Samples.doubling(4321) + "// expect: secret");
    write(at("lab.conf"), "suite = open tests\nhidden = hidden\nweight.hidden = 5\n");
  }

  private void zip(String name, Map<String, String> files) throws IOException {
    Files.createDirectories(at(name).getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(at(name)))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
  }

  /** Gives the students who were graded. */
  private List<String> grade() throws IOException {
    Gradebook book = new Gradebook(at("grades"), Settings.read(at("lab.conf")));
    List<Submission> all = Submission.allIn(at("in"));
    List<Submission> due = book.unmarked(all);
    book.mark(due, 2, card -> {});
    book.publish(all);
    return due.stream().map(Submission::student).toList();
  }

  @Test
  public void eachSubmissionGetsItsMarkOrAZeroWithTheReason() throws IOException {
    write(at("in/=sum, jr/Makefile"), "all:\n\t@echo no such luck; false\n");
    write(at("in/corrupt.zip"), "not a zip");
    write(at("in/empty/notes.txt"), "");
    zip("in/escaping.zip", Map.of("../../escaped", ""));
    zip("in/zipped.zip", Map.of("p/Makefile", MAKEFILE, "p\\source", COMPILE, "__MACOSX/x", ""));
    grade();
    assertEquals(
        """
        student,score,points,open tests,hidden,note
        "'=sum, jr",0,15,0,0,the build failed: `make` exited with status 2
        corrupt,0,15,0,0,the submission cannot be unpacked: zip END header not found
        empty,0,15,0,0,there is no program ./compile
        escaping,0,15,0,0,the submission cannot be unpacked: \
        its entry ../../escaped leads outside its folder
        zipped,12.5,15,10,2.5,
        """,
        Files.readString(at("grades/grades.csv")).replace("\r\n", "\n"));
    assertTrue(Files.readString(at("grades/students/=sum, jr/build.log")).contains("no such luck"));
    for (Path file : Folders.contents(at("grades/students"))) {
      String text = file + Files.readString(at("grades/students").resolve(file));
      assertFalse(text, text.contains("secret") || text.contains("4321"));
    }
    assertTrue(Files.readString(at("grades/private/zipped/feedback.txt")).contains("secret-wrong"));
  }

  @Test
  public void whatWasBuiltBeforeHandingInIsBuiltAgain() throws IOException {
    String makefile = "build/built: source\n\tfalse\n";
    write(at("in/stale/source"), "");
    write(at("in/stale/Makefile"), makefile);
    write(at("in/stale/compile"), COMPILE);
    write(at("in/stale/build/built"), "");
    grade();
    assertTrue(
        Files.readString(at("grades/grades.csv")).contains("stale,0,15,0,0,the build failed"));
  }

  @Test
  public void onlyWhatChangedIsGradedAgain() throws IOException {
    write(at("in/first/compile"), "#!/bin/sh\n");
    write(at("in/second/compile"), "#!/bin/sh\n");
    assertEquals(List.of("first", "second"), grade());
    write(at("in/second/compile"), COMPILE);
    assertEquals(List.of("second"), grade());
    write(at("lab.conf"), "suite = open tests\nhidden = hidden\nweight.hidden = 50\n");
    assertEquals(List.of(), grade());
    assertTrue(Files.readString(at("grades/grades.csv")).contains("second,35,60,10,25,"));
    write(at("grades/private/first/mark.json"), "{\"finger");
    assertEquals(List.of("first"), grade());
    write(at("hidden/secret-wrong.tau"), Samples.doubling(3));
    assertEquals(List.of("first", "second"), grade());
  }

  @Test
  public void theAutograderRunsOnItsOwnAndHoldsNoCompiler() throws IOException {
    AutograderZip.write(Settings.read(at("lab.conf")), at("autograder/upload.zip"));
    Folders.delete(at("open tests"));
    Folders.delete(at("hidden"));
    write(at("autograder/submission/Makefile"), MAKEFILE);
    write(at("autograder/submission/source"), COMPILE);
    String harness =
        "unzip -q upload.zip -d source && cp source/run_autograder . && ./run_autograder";
    Outcome outcome =
        Child.run(
            List.of("sh", "-c", harness),
            at("autograder"),
            at(""),
            Settings.DEFAULTS.limits(Key.BUILD_SECONDS));
    assertTrue(outcome.errors(), outcome.succeeded());
    String json = Files.readString(at("autograder/results/results.json"));
    JsonObject results = JsonParser.parseString(json).getAsJsonObject();
    assertEquals(12.5, results.get("score").getAsDouble(), 0);
    assertFalse(json, json.contains("secret"));
    assertEquals(
        List.of(
            "Num$Large.class", "Num.class", "Runtime.class", "jasmin", "labs", "runtime", "source"),
        Folders.entries(at("autograder/source/classes/tau")).stream()
            .map(path -> path.getFileName().toString())
            .toList());
  }

  @Test
  public void theSetUpScriptInstallsWhatTheSettingsName() throws IOException {
    write(at("lab.conf"), "suite = open tests\npackages = ghc g++\n");
    AutograderZip.write(Settings.read(at("lab.conf")), at("upload.zip"));
    write(at("bin/apt-get"), "#!/bin/sh\necho \"$@\"\n").toFile().setExecutable(true);
    String harness = "unzip -q upload.zip -d source && PATH=$PWD/bin:$PATH source/setup.sh";
    Outcome outcome =
        Child.run(
            List.of("sh", "-c", harness),
            at(""),
            at(""),
            Settings.DEFAULTS.limits(Key.BUILD_SECONDS));
    assertEquals("update\ninstall --yes --no-install-recommends ghc g++\n", outcome.output());
  }
}
