import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/** The twin of shooting.tau. */
public class Shooting {
  record State(double y, double v) {
    State plus(State other) {
      return new State(y + other.y, v + other.v);
    }

    State scale(double k) {
      return new State(k * y, k * v);
    }
  }

  static <T> T iterate(UnaryOperator<T> f, int times, T x) {
    for (int i = 0; i < times; i++) {
      x = f.apply(x);
    }
    return x;
  }

  static UnaryOperator<State> rungeKutta(UnaryOperator<State> field, double h) {
    return s -> {
      State k1 = field.apply(s);
      State k2 = field.apply(s.plus(k1.scale(h / 2.0)));
      State k3 = field.apply(s.plus(k2.scale(h / 2.0)));
      State k4 = field.apply(s.plus(k3.scale(h)));
      return s.plus(k1.plus(k2.plus(k3).scale(2.0)).plus(k4).scale(h / 6.0));
    };
  }

  static double bisect(DoubleUnaryOperator f, double low, double high) {
    double mid = (low + high) / 2.0;
    if (high - low < 1e-9) {
      return mid;
    }
    return f.applyAsDouble(mid) > 0.0 ? bisect(f, low, mid) : bisect(f, mid, high);
  }

  static double shoot(DoubleBinaryOperator force, int steps) {
    UnaryOperator<State> step =
        rungeKutta(s -> new State(s.v(), force.applyAsDouble(s.y(), s.v())), 1.0 / steps);
    return bisect(slope -> iterate(step, steps, new State(0.0, slope)).y() - 1.0, 0.0, 4.0);
  }

  static String fixed(double x, int digits) {
    return new BigDecimal(x).setScale(digits, RoundingMode.HALF_EVEN).toPlainString();
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    System.out.println("spring " + fixed(shoot((y, v) -> -y, n), 6));
    System.out.println("duffing " + fixed(shoot((y, v) -> -y - 0.5 * y * y * y - 0.2 * v, n), 6));
    System.out.println("van der Pol " + fixed(shoot((y, v) -> (1.0 - y * y) * v - y, n), 6));
    System.out.println("chain " + fixed(shoot((y, v) -> 0.5 * Math.sqrt(1.0 + v * v), n), 6));
  }
}
