package tau;

import static org.junit.Assert.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Test;

/**
 * Num's two forms agree with BigDecimal, above all around the point where one becomes the other.
 */
public class NumTest {
  private static final List<BigDecimal> VALUES =
      Stream.of(
              "0",
              "1",
              "3",
              "0.1",
              "2.50",
              "7e-30",
              "400",
              "1024",
              "0.0625",
              "1e-18",
              "5e-19",
              "1e18",
              "922337203685477580.7",
              "9.223372036854775808",
              "4611686018427387904",
              "3037000500",
              "4294967296",
              "1e20",
              "9223372036854775807",
              "9223372036854775808",
              "1329227995784915872903807060280344576")
          .map(BigDecimal::new)
          .flatMap(value -> Stream.of(value, value.negate()))
          .toList();

  private static void assertIs(BigDecimal expected, Num actual) {
    assertEquals(expected.stripTrailingZeros().toPlainString(), actual.toString());
    assertEquals(Num.of(expected).hashCode(), actual.hashCode());
  }

  private static BigDecimal quotient(BigDecimal a, BigDecimal b) {
    try {
      return a.divide(b);
    } catch (ArithmeticException endless) {
      return a.divide(b, MathContext.DECIMAL128);
    }
  }

  @Test
  public void everyOperationOnEveryPair() {
    for (BigDecimal a : VALUES) {
      assertIs(a.negate(), Num.of(a).negate());
      assertEquals(a.longValue(), Num.of(a).toLong());
      for (BigDecimal b : VALUES) {
        assertIs(a.add(b), Num.of(a).add(Num.of(b)));
        assertIs(a.subtract(b), Num.of(a).subtract(Num.of(b)));
        assertIs(a.multiply(b), Num.of(a).multiply(Num.of(b)));
        assertEquals(a.compareTo(b), Num.of(a).compareTo(Num.of(b)));
        if (b.signum() != 0) {
          assertIs(quotient(a, b), Num.of(a).divide(Num.of(b)));
          assertIs(a.remainder(b), Num.of(a).remainder(Num.of(b)));
        }
      }
    }
  }
}
