package tau.driver.selfhost;

import static org.junit.Assert.assertTrue;
import static tau.driver.selfhost.SelfHosted.MAIN;
import static tau.driver.selfhost.SelfHosted.STAGE_1;

import org.junit.Test;

/** The half of {@code make bootstrap} that needs no C compiler. */
public class BootstrapTest {
  @Test
  public void compiledByItselfItCompilesItselfToTheSameText() {
    String first = SelfHosted.jasmin(STAGE_1, MAIN);
    String second = SelfHosted.jasmin(SelfHosted.load(first), MAIN);
    assertTrue("the two differ; make bootstrap keeps both", first.equals(second));
  }
}
