package tau.runtime;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import org.junit.Test;

/** A Double prints with the fewest digits that read back the same. */
public class DoubleTextTest {
  @Test
  public void whereJdk17PrintsMore() {
    assertEquals("2.0E23", DoubleText.shortest(2e23));
    assertEquals("1.0E23", DoubleText.shortest(1e23));
    assertEquals("5.684341886080802E-14", DoubleText.shortest(Math.scalb(1.0, -44)));
    assertEquals("0.30000000000000004", DoubleText.shortest(0.1 + 0.2));
    assertEquals("-1.7976931348623157E308", DoubleText.shortest(-Double.MAX_VALUE));
  }

  @Test
  public void noShorterDecimalReadsBackTheSame() {
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      double value =
          i < 2000
              ? Math.scalb(1.0, i - 1000)
              : Math.scalb(random.nextDouble(), random.nextInt(200) - 100);
      BigDecimal printed = new BigDecimal(DoubleText.shortest(value)).stripTrailingZeros();
      assertEquals(value, Double.parseDouble(printed.toString()), 0);
      for (RoundingMode mode : List.of(RoundingMode.UP, RoundingMode.DOWN)) {
        if (printed.precision() > 1) {
          BigDecimal shorter =
              new BigDecimal(value).round(new MathContext(printed.precision() - 1, mode));
          assertNotEquals(value, Double.parseDouble(shorter.toString()), 0);
        }
      }
    }
  }

  @Test
  public void readsNoJavaOnlyForms() {
    assertEquals(-1500.0, DoubleText.parse("-1.5e3"), 0);
    for (String word : List.of("1f", "1d", "0x1p3", "1,5", "")) {
      assertThrows(NumberFormatException.class, () -> DoubleText.parse(word));
    }
  }
}
