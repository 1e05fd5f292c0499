package tau.grader.grading;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.judge.Samples;
import tau.source.Diagnostic;
import tau.source.Rejection;

/** The settings file, written well and badly. */
public class LabSettingsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path file(String text) throws IOException {
    Samples.write(folder.getRoot().toPath().resolve("mine/a.tau"), "");
    return Samples.write(folder.getRoot().toPath().resolve("lab.conf"), text);
  }

  private static String complaint(Path file) {
    Diagnostic error =
        assertThrows(Rejection.class, () -> LabSettings.read(file).suites()).diagnostics().get(0);
    return error.span().line() + ": " + error.message();
  }

  @Test
  public void readsAFileAsWindowsSavesIt() throws IOException {
    LabSettings settings =
        LabSettings.read(
            file(
                "\uFEFF# marks\r\ncompile\u00a0= java -jar \"out\\my c.jar\"\r\nbuild =\r\n"
                    + "run-seconds=2.5\r\n\r\nweight.3 = 7.5"));
    assertEquals(List.of("java", "-jar", "out\\my c.jar"), settings.command(Key.COMPILE));
    assertEquals(List.of(), settings.command(Key.BUILD));
    assertEquals(Duration.ofMillis(2500), settings.limits(Key.RUN_SECONDS).time());
    assertEquals(7.5, settings.points("3-functions"), 0);
    assertEquals(10, settings.points("4-types"), 0);
  }

  @Test
  public void aCommentOrACurlyQuoteIsNoPartOfAValue() throws IOException {
    LabSettings settings =
        LabSettings.read(
            file(
                "reject = bad saying \u201cTYPE ERROR\u201d  # it's in the handout\n"
                    + "compile = sh -c 'a # b' c#\ncolumn = Lab #4"));
    assertEquals("TYPE ERROR", settings.layout().groups().get(0).saying());
    assertEquals(List.of("sh", "-c", "a # b", "c#"), settings.command(Key.COMPILE));
    assertEquals("Lab #4", settings.value(Key.COLUMN));
  }

  @Test
  public void aLabsMarkIsForThatLabUnlessAWeightSaysOtherwise() throws IOException {
    assertEquals(List.of(0.0, 0.0, 10.0), points("lab = 3"));
    assertEquals(List.of(0.0, 5.0, 40.0), points("lab = 3\nweight.2 = 5\nweight.3 = 40"));
    assertEquals(List.of(10.0, 10.0, 10.0), points("lab = 3\nearlier-labs = count"));
    assertEquals(List.of(10.0, 10.0, 10.0), points(""));
  }

  private List<Double> points(String text) throws IOException {
    LabSettings settings = LabSettings.read(file(text));
    return Stream.of("1-arithmetic", "2-control", "3-functions").map(settings::points).toList();
  }

  @Test
  public void aMistakeIsReportedAtItsLine() throws IOException {
    assertEquals(
        "2: there is no setting run-second; did you mean run-seconds?",
        complaint(file("\nrun-second = 1")));
    assertEquals(
        "1: run-seconds takes a number of seconds, such as 10 or 2.5",
        complaint(file("run-seconds = 0")));
    assertEquals(
        "2: there is no suite mien; did you mean mine?",
        complaint(file("suite = mine\nweight.mien = 1")));
    assertEquals(
        "1: this file is UTF-16, or is not text",
        complaint(Files.writeString(file(""), "lab = 1", UTF_16)));
  }
}
