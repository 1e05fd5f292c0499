package tau.driver.fuzz;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.driver.c.CheckedC;
import tau.generator.Dialect;
import tau.generator.Extra;
import tau.generator.Feature;

/** Every back end agrees with the interpreter. {@code make fuzz} sets the properties. */
public class DifferentialTest {
  private static final int USUAL_COUNT = 240;
  private static final int ENOUGH_FINDINGS = 5;
  private static final int PROGRAMS_IN_C = 3;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void onRandomPrograms() throws InterruptedException {
    Long count = Long.getLong("fuzz.count");
    if (count != null) {
      List<Target> chosen = words("fuzz.on").stream().map(Target::named).toList();
      compare(chosen.isEmpty() ? Target.all() : chosen, Long.getLong("fuzz.seed", 0), count);
      return;
    }
    // Where time is short, more programs find more than the same ones on every target do.
    List<Target> all = Target.all();
    long share = USUAL_COUNT / all.size();
    for (int i = 0; i < all.size(); i++) {
      compare(List.of(all.get(i)), i * share, share);
    }
  }

  private void compare(List<Target> targets, long seed, long count) throws InterruptedException {
    Dialect dialect = dialect();
    if (targets.stream().anyMatch(Target::isC)) {
      dialect = dialect.without(Extra.NUM).without(Extra.EXTERN);
    }
    Campaign campaign = new Campaign(targets, dialect, folder.getRoot().toPath(), ENOUGH_FINDINGS);
    assertEquals(List.of(), campaign.run(seed, count));
  }

  /** The C compiler is slow, so each way of building gets a few programs of its own. */
  @Test
  public void inC() throws InterruptedException, IOException {
    CheckedC.SANITIZED.assumeAvailable();
    long seed = 0;
    for (String name : List.of("c", "c-sanitized-O", "c-stressed", "c-stressed-O")) {
      compare(List.of(Target.named(name)), seed, PROGRAMS_IN_C);
      seed += PROGRAMS_IN_C;
    }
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
