package tau.driver.fuzz;

import static org.junit.Assert.assertTrue;

import java.util.Random;
import org.junit.Test;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.codegen.Stage;
import tau.generator.Dialect;
import tau.generator.Generator;
import tau.host.FileHost;
import tau.source.Rejection;
import tau.source.Source;

/** A damaged source passes through every stage and its printer, or gets a message with a place. */
public class DamagedSourceTest {
  private static final int PROGRAMS = Integer.getInteger("fuzz.damaged", 30);
  private static final int COPIES = 8;

  @Test(timeout = 3_600_000)
  public void neverCrashesTheCompiler() {
    int rejected = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Source source = Generator.generate(seed, Dialect.WHOLE, 30).source();
      Random random = new Random(seed);
      for (int copy = 0; copy < COPIES; copy++) {
        rejected += isRejected(Damage.to(source, random)) ? 1 : 0;
      }
    }
    assertTrue(rejected + " rejected", rejected > PROGRAMS && rejected < PROGRAMS * COPIES);
  }

  private static boolean isRejected(String text) {
    Pipeline pipeline =
        new Pipeline(Source.of("damaged.tau", text), FileHost.DEFAULT, Settings.DEFAULT);
    try {
      pipeline.typed();
      for (Stage stage : Stage.values()) {
        stage.print(pipeline);
      }
      return false;
    } catch (Rejection rejection) {
      String message = rejection.getMessage();
      assertTrue(message + text, message.matches("(?s)damaged\\.tau:\\d+:\\d+: error: \\S.*"));
      return true;
    } catch (RuntimeException | StackOverflowError crash) {
      throw new AssertionError(text, crash);
    }
  }
}
