import java.util.Locale;
import java.util.function.DoubleUnaryOperator;

/** The twin of calculus.tau. */
public class Calculus {
  static double integrate(DoubleUnaryOperator f, double from, double to, int steps) {
    double width = (to - from) / steps;
    double area = 0;
    for (int i = 0; i < steps; i++) {
      area += f.applyAsDouble(from + (i + 0.5) * width);
    }
    return area * width;
  }

  static DoubleUnaryOperator derivative(DoubleUnaryOperator f) {
    return x -> (f.applyAsDouble(x + 0.001) - f.applyAsDouble(x - 0.001)) * 500.0;
  }

  static double iterate(DoubleUnaryOperator f, double x, int times) {
    for (int i = 0; i < times; i++) {
      x = f.applyAsDouble(x);
    }
    return x;
  }

  static void print(double value) {
    System.out.printf(Locale.ROOT, "%.4f%n", value);
  }

  public static void main(String[] args) {
    int steps = Integer.parseInt(args[0]);
    DoubleUnaryOperator square = x -> x * x;
    DoubleUnaryOperator cubic = x -> x * x * x - 2.0 * x + 1.0;
    print(integrate(square, 0, 3, steps));
    print(integrate(derivative(cubic), 0, 2, steps));
    print(integrate(square.compose(cubic), -1, 1, steps));
    print(integrate(derivative(cubic.compose(square)), 0, 1, steps));
    print(integrate(r -> iterate(x -> r * x * (1.0 - x), 0.5, 4), 1, 3, steps));
  }
}
