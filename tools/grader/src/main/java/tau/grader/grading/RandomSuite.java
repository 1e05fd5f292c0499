package tau.grader.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import tau.generator.Dialect;
import tau.generator.Generator;
import tau.generator.Sample;
import tau.grader.process.Folders;
import tau.grader.suite.Run;
import tau.grader.suite.TestReader;
import tau.runtime.Stop;
import tau.source.Source;

/** A hidden suite of programs from the generator. */
final class RandomSuite {
  static final String NAME = "hidden-random";

  private static final int MIN_SIZE = 15;
  private static final int MAX_SIZE = 80;

  /** For each lab, what a program must hold so that the compiler of the lab before cannot pass. */
  private static final List<String> NOVELTIES =
      List.of(
          "[-+*]",
          "\\b(let|if)\\b",
          "(?s)\\bfun\\b.*\\bfun\\b",
          "\\b(Bool|Long|Double|true|false)\\b",
          "\\b(var|while|print)\\b",
          "\"|\\bArray\\b",
          "\\b(type|match|fn)\\b",
          ": [a-z]\\b",
          "");

  private RandomSuite() {}

  static long secretSeed() {
    return new SecureRandom().nextLong() >>> 1;
  }

  /**
   * Gives the settings with the suite among the hidden ones, if they ask for it. Programs that are
   * in the folder already stay, so that a later generator changes no mark.
   */
  static LabSettings addTo(LabSettings settings, Path folder, long secretSeed) throws IOException {
    int count = settings.number(Key.RANDOM);
    if (count == 0) {
      return settings;
    }
    int lab = settings.lastLab();
    if (lab == 0) {
      throw Stop.usage("random programs are in Tau: give --lab, to say how much of it they use");
    }
    long seed = settings.has(Key.SEED) ? Long.parseLong(settings.value(Key.SEED)) : secretSeed;
    String recipe = "lab = " + lab + "\nrandom = " + count + "\nseed = " + seed + "\n";
    Path label = folder.resolve("made-from.conf");
    if (Files.notExists(label) || !Files.readString(label).equals(recipe)) {
      write(Folders.empty(folder), lab, count, new SplittableRandom(seed));
      Files.writeString(label, recipe);
    }
    return settings.plus(Key.HIDDEN, folder.toString());
  }

  private static void write(Path folder, int lab, int count, SplittableRandom random)
      throws IOException {
    Pattern novelty = Pattern.compile(NOVELTIES.get(lab - 1));
    for (int written = 0; written < count; ) {
      Sample sample =
          Generator.generate(
              random.nextLong(), Dialect.lab(lab), random.nextInt(MIN_SIZE, MAX_SIZE));
      if (novelty.matcher(sample.text()).find() && isFair(sample)) {
        String name = String.format(Locale.ROOT, "%04d.tau", ++written);
        Files.writeString(folder.resolve(name), sample.asTest());
      }
    }
  }

  /**
   * It ends normally, since any code that crashes would pass otherwise, and comments can hold it.
   */
  private static boolean isFair(Sample sample) {
    Run run =
        new Run(sample.arguments(), sample.input(), sample.expected().output(), Optional.empty());
    return TestReader.read(Source.of(NAME, sample.asTest())).runs().equals(List.of(run));
  }
}
