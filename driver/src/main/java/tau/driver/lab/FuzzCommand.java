package tau.driver.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.fuzz.Fuzzer;
import tau.grader.fuzz.Fuzzer.Trial;
import tau.grader.grading.Key;
import tau.grader.grading.LabSettings;
import tau.grader.judge.Compiler;
import tau.grader.judge.Evidence;
import tau.grader.report.Feedback;
import tau.grader.suite.CommandWords;
import tau.runtime.Stop;

/** {@code tau lab fuzz}: finds a small program that a compiler gets wrong. */
final class FuzzCommand implements Command {
  private static final int SEEDS = 1_000_000;
  private static final Option COUNT =
      Usage.valued(
          "", "count", "N", "how many programs to try (default: " + Fuzzer.USUAL_COUNT + ")");
  private static final Option SEED = Usage.valued("", "seed", "N", "repeat the run with this seed");

  @Override
  public Usage usage() {
    return new Usage(
        "lab fuzz --lab N [--compiler COMMAND]",
        """
        Find a small program that your compiler gets wrong

        Tries random programs of the labs up to N against the reference interpreter. Some have
        one mistake, and must be rejected. The first that fails is shrunk, and kept as a test
        in build/failures/fuzz/.
        """,
        "tau lab fuzz --lab 2",
        List.of(
            LabOptions.LAB,
            LabOptions.COMPILER,
            LabOptions.PROJECT,
            COUNT,
            SEED,
            LabOptions.SETTINGS,
            LabOptions.JOBS));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    LabOptions.expectNoOperand(invocation);
    try (StudentProject project = StudentProject.of(invocation)) {
      return fuzz(project, invocation);
    }
  }

  private static int fuzz(StudentProject project, Invocation invocation) throws IOException {
    LabSettings settings = project.settings();
    int lab = settings.has(Key.LAB) ? settings.number(Key.LAB) : 0;
    if (lab == 0) {
      throw invocation.misuse("--lab must name the last lab that your compiler does, from 1 to 9");
    }
    int count = (int) Math.min(Integer.MAX_VALUE / 2, invocation.count(COUNT, Fuzzer.USUAL_COUNT));
    long seed = invocation.count(SEED, ThreadLocalRandom.current().nextInt(SEEDS));
    int jobs = LabOptions.jobs(invocation);
    Compiler compiler = project.compiler(project.build());
    try (Fuzzer fuzzer = new Fuzzer(compiler, lab, settings.limits(Key.RUN_SECONDS))) {
      System.err.println("trying " + count + " random programs (seed " + seed + ")");
      Optional<Trial> failure;
      try (Progress progress = new Progress("random programs", count)) {
        failure = fuzzer.search(seed, count, jobs, verdict -> progress.step(verdict.passed()));
      }
      if (failure.isEmpty()) {
        System.out.println(
            count + " random programs of lab " + lab + " passed (seed " + seed + ")");
        return 0;
      }
      Evidence folder = project.failures().inside("fuzz");
      shrinkAndShow(fuzzer, failure.get(), folder, "seed-" + seed);
      return Stop.REJECTED;
    }
  }

  private static void shrinkAndShow(Fuzzer fuzzer, Trial failure, Evidence folder, String name)
      throws IOException {
    // Kept at once, so that a student who stops the shrinking still has a test.
    Path test = folder.folder().resolve(name + ".tau");
    Files.writeString(test, failure.sample().asTest());
    Trial small;
    try (Progress progress = new Progress("a program failed; smaller ones tried", 0)) {
      small = fuzzer.shrink(failure, folder.inside(name), verdict -> progress.step(true));
    }
    Files.writeString(test, small.sample().asTest());
    System.out.println(Feedback.inFull("fuzz/" + name, small.verdict()));
    small.sample().mistake().ifPresent(m -> System.out.println("The mistake: " + m.message()));
    System.out.println("It is now a test, which this runs again:");
    System.out.println(
        "    tau lab test --suite " + CommandWords.join(List.of(folder.shown().toString())));
  }
}
