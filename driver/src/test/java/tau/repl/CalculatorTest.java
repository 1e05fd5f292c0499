package tau.repl;

import static org.junit.Assert.assertEquals;
import static tau.repl.Transcript.holds;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import org.junit.Test;
import tau.driver.Outcome;

/** {@code tau calc} is exact. */
public class CalculatorTest {
  @Test
  public void theCalculatorIsExactUnlessAPlaceNeedsAnotherType() {
    holds(
        "calc",
        """
        > 9223372036854775807 + 1
        9223372036854775808
        > 0.1 + 0.2
        0.3
        > 1 / 3
        0.3333333333333333333333333333333333
        > 1 / 0
        ! division by zero
        > sqrt(4) * (1 / 4)
        0.5
        > map(range(1, 2 + 2), fn(x) -> x / 2)
        [0.5, 1, 1.5]
        > array(0x3, 1.5)[1 + 1]
        1.5
        > fun f(0) = 1
        > fun f(n) = n * f(n - 1)
        > f(25)
        15511210043330985984000000
        > range(1, 2.5)
        ! 2.5 is not whole
        > length([1, 2, 3]) / length([1, 2])
        1.5
        > fold(range(1, 5000), 0, fn(s, n) -> s + n * n * n)
        156187506250000
        > fixed(2.675, 2)
        2.68
        > range(1, 7 / 2)
        ! 3.5 is not whole
        > fun square(x) = x * x
        > map(map(["ab"], length), fn(n) -> square(square(square(square(square(square(n)))))))
        [18446744073709551616]
        > tabulate(3, f)
        [|1, 1, 2|]
        > (pow(2, 70), pow(2, -2), pow(8, 1 / 3), floor(-2.5), sqrt(0.0225))
        (1180591620717411303424, 0.25, 2, -3, 0.15)
        > charAt("abc", 1 / 2)
        ! 0.5 is not whole
        > toInt(1e10)
        ! does not fit an Int
        > pow(10, 1e9)
        ! million digits
        > fun down(n: Int): Int = if n == 0 then 0 else down(n - 1)
        > fun first(xs: List(Int)) = fold(xs, 0, max)
        > extern fun cos(Double): Double = "java.lang.Math.cos"
        > (down(5 + 5), first([1, 2]), cos(0) / 4, cos(0) < 2)
        (0, 2, 0.25, true)
        > fun range(a, b) = "mine"
        > range(1, 2)
        mine
        """);
    assertEquals(Outcome.printing("-3\n"), Outcome.ofTau("calc", "-sqrt(4)", "-", "1"));
    assertEquals(3, Outcome.ofTau("calc", "1 % 0").status());
  }

  @Test
  public void theCalculatorAgreesWithBigDecimal() {
    Random random = new Random(1);
    StringBuilder session = new StringBuilder();
    for (int i = 0; i < 150; i++) {
      Sum sum = Sum.random(random, 4);
      session.append(
          "> " + sum.text + "\n" + sum.value.stripTrailingZeros().toPlainString() + "\n");
    }
    holds("calc", session.toString());
  }

  /** An expression with its value. Its leaves are literals, and Ints and Longs from the prelude. */
  private record Sum(String text, BigDecimal value) {
    static Sum random(Random random, int depth) {
      if (depth == 0) {
        BigDecimal whole = BigDecimal.valueOf(random.nextInt(Integer.MAX_VALUE));
        BigDecimal fraction = whole.movePointLeft(random.nextInt(12));
        return List.of(
                new Sum("toInt(" + whole + ")", whole),
                new Sum(whole + "L", whole),
                new Sum("length(\"abc\")", new BigDecimal(3)),
                new Sum(fraction.toPlainString(), fraction))
            .get(random.nextInt(4));
      }
      Sum left = random(random, random.nextInt(depth));
      Sum right = random(random, random.nextInt(depth));
      char operator = "+-*/%".charAt(random.nextInt(right.value.signum() == 0 ? 3 : 5));
      BigDecimal value =
          switch (operator) {
            case '+' -> left.value.add(right.value);
            case '-' -> left.value.subtract(right.value);
            case '*' -> left.value.multiply(right.value);
            case '/' -> quotient(left.value, right.value);
            default -> left.value.remainder(right.value);
          };
      return new Sum("(" + left.text + " " + operator + " " + right.text + ")", value);
    }

    private static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
      try {
        return dividend.divide(divisor);
      } catch (ArithmeticException endless) {
        return dividend.divide(divisor, MathContext.DECIMAL128);
      }
    }
  }
}
