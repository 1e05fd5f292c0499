import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/** The twin of simpson.tau. */
public class Simpson {
  static double sum(IntToDoubleFunction term, int from, int to) {
    double acc = 0;
    for (int i = from; i <= to; i++) acc += term.applyAsDouble(i);
    return acc;
  }

  static double integrate(DoubleUnaryOperator f, double a, double b, int steps) {
    double h = (b - a) / steps;
    IntToDoubleFunction weight = i -> i == 0 || i == steps ? 1.0 : i % 2 == 1 ? 4.0 : 2.0;
    return sum(i -> weight.applyAsDouble(i) * f.applyAsDouble(a + i * h), 0, steps) * h / 3.0;
  }

  static DoubleUnaryOperator derivative(DoubleUnaryOperator f) {
    return x -> (f.applyAsDouble(x + 1e-5) - f.applyAsDouble(x - 1e-5)) / 2e-5;
  }

  static double square(double x) {
    return x * x;
  }

  static double arcLength(DoubleUnaryOperator f, double a, double b, int steps) {
    return integrate(derivative(f).andThen(slope -> Math.sqrt(1.0 + square(slope))), a, b, steps);
  }

  static double volume(DoubleBinaryOperator f, int steps) {
    return integrate(x -> integrate(y -> f.applyAsDouble(x, y), 0.0, x, steps), 0.0, 1.0, steps);
  }

  static String fixed(double x, int digits) {
    return new BigDecimal(x).setScale(digits, RoundingMode.HALF_EVEN).toPlainString();
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    System.out.println(fixed(volume((x, y) -> 1.0 / (1.0 + square(x) + square(y)), 2 * n), 9));
    System.out.println(
        fixed(sum(k -> arcLength(x -> k * square(x) / n, 0.0, 1.0, 2 * n), 1, n), 6));
  }
}
