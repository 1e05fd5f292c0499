package tau.driver.fuzz;

import static org.junit.Assert.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.labs.generator.Dialect;
import tau.labs.generator.Extra;
import tau.labs.syllabus.Feature;

/** Every back end agrees with the interpreter. {@code make fuzz} sets the properties. */
public class DifferentialTest {
  private static final int ENOUGH_FINDINGS = 5;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void onRandomPrograms() throws InterruptedException {
    List<Target> chosen = words("fuzz.on").stream().map(Target::named).toList();
    Campaign campaign =
        new Campaign(
            chosen.isEmpty() ? Target.all() : chosen,
            dialect(),
            folder.getRoot().toPath(),
            ENOUGH_FINDINGS);
    assertEquals(
        List.of(), campaign.run(Long.getLong("fuzz.seed", 0), Long.getLong("fuzz.count", 200)));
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
