package tau.driver.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.grading.AutograderZip;
import tau.grader.grading.AutograderZip.Contents;
import tau.grader.report.ReportCard;
import tau.host.OutputFiles;

/** {@code tau lab package}: writes the autograder to upload to Gradescope. */
final class PackageCommand implements Command {
  private static final Option OUTPUT =
      Usage.valued("o", "output", "FILE", "the zip to write (default: autograder.zip)");

  @Override
  public Usage usage() {
    return new Usage(
        "lab package [--lab N] [--hidden DIR] [-o FILE]",
        """
        Write an autograder for Gradescope

        The zip holds the tests, the settings and the grader, and no Tau compiler.
        """,
        "tau lab package --lab 3 -o lab3.zip",
        LabOptions.marking(LabOptions.RANDOM, OUTPUT));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    LabOptions.expectNoOperand(invocation);
    Path file = Path.of(invocation.value(OUTPUT, "autograder.zip"));
    OutputFiles.require(file, List.of(LabOptions.settingsFile(invocation)));
    Contents contents = AutograderZip.write(LabOptions.settings(invocation), file);
    String points = ReportCard.figure(contents.points());
    System.out.println(
        "wrote " + file + ": " + contents.tests() + " tests, worth " + points + " points");
    return 0;
  }
}
