import static org.junit.Assert.assertEquals;

import org.junit.Test;

/** Quick checks of your own. The labs' suites are run by {@code tau lab test}. */
public class CompilerTest {
  @Test
  public void multiplicationBindsTighter() throws Exception {
    assertEquals(7, Programs.run("fun f(x) = 1 + 2 * x", 3));
  }

  @Test
  public void aLetHidesANameOnlyInItsBody() throws Exception {
    assertEquals(12, Programs.run("fun f(x) = (let x = 2 in x) + x", 10));
  }

  @Test
  public void aFunctionCallsItself() throws Exception {
    assertEquals(120, Programs.run("fun f(x) = if x then x * f(x - 1) else 1", 5));
  }

  @Test
  public void aSyntaxErrorHasItsLine() {
    assertEquals(2, Programs.errorLine("fun f(x) =\n  = 42"));
  }
}
