import static org.junit.Assert.assertEquals;

import org.junit.Test;

/** Quick checks of your own. The labs' suites are run by {@code tau lab test}. */
public class CompilerTest {
  @Test
  public void aNumberIsItsOwnValue() throws Exception {
    assertEquals(42, Programs.run("fun f(x) = 42", 0));
  }

  @Test
  public void aSyntaxErrorHasItsLine() {
    assertEquals(2, Programs.errorLine("fun f(x) =\n  = 42"));
  }
}
