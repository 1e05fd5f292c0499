package tau.driver.fuzz;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.driver.CheckedC;
import tau.labs.generator.Dialect;
import tau.labs.generator.Extra;
import tau.labs.syllabus.Feature;

/** Every back end agrees with the interpreter. {@code make fuzz} sets the properties. */
public class DifferentialTest {
  private static final int ENOUGH_FINDINGS = 5;
  private static final int PROGRAMS_IN_C = 3;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void onRandomPrograms() throws InterruptedException {
    List<Target> chosen = words("fuzz.on").stream().map(Target::named).toList();
    Campaign campaign =
        new Campaign(
            chosen.isEmpty() ? Target.all() : chosen,
            chosen.stream().anyMatch(Target::isC) ? withoutJvm(dialect()) : dialect(),
            folder.getRoot().toPath(),
            ENOUGH_FINDINGS);
    assertEquals(
        List.of(), campaign.run(Long.getLong("fuzz.seed", 0), Long.getLong("fuzz.count", 200)));
  }

  /** The C compiler is slow, so each way of building gets a few programs of its own. */
  @Test
  public void inC() throws InterruptedException, IOException {
    CheckedC.SANITIZED.assumeAvailable();
    long seed = 0;
    for (String name : List.of("c", "c-sanitized-O", "c-stressed", "c-stressed-O")) {
      List<Target> target = List.of(Target.named(name));
      Campaign campaign =
          new Campaign(target, withoutJvm(Dialect.WHOLE), folder.getRoot().toPath(), 1);
      assertEquals(List.of(), campaign.run(seed, PROGRAMS_IN_C));
      seed += PROGRAMS_IN_C;
    }
  }

  private static Dialect withoutJvm(Dialect dialect) {
    return dialect.without(Extra.NUM).without(Extra.EXTERN);
  }

  private static Dialect dialect() {
    Dialect dialect = Dialect.WHOLE;
    for (String word : words("fuzz.without")) {
      String name = word.toUpperCase(Locale.ROOT);
      boolean extra = Arrays.stream(Extra.values()).anyMatch(each -> each.name().equals(name));
      dialect =
          extra ? dialect.without(Extra.valueOf(name)) : dialect.without(Feature.valueOf(name));
    }
    return dialect;
  }

  private static List<String> words(String property) {
    return Arrays.stream(System.getProperty(property, "").split(","))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
