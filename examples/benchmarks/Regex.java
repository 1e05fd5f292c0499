import java.util.function.IntPredicate;

/** The twin of regex.tau. */
public class Regex {
  sealed interface Re {}

  record Lit(char c) implements Re {}

  record Any() implements Re {}

  record Seq(Re first, Re second) implements Re {}

  record Alt(Re left, Re right) implements Re {}

  record Star(Re body) implements Re {}

  static Re seq(Re... parts) {
    Re result = parts[parts.length - 1];
    for (int i = parts.length - 2; i >= 0; i--) result = new Seq(parts[i], result);
    return result;
  }

  static boolean accept(Re re, String s, int i, IntPredicate k) {
    if (re instanceof Lit l) return i < s.length() && s.charAt(i) == l.c() && k.test(i + 1);
    if (re instanceof Any) return i < s.length() && k.test(i + 1);
    if (re instanceof Seq q) return accept(q.first(), s, i, j -> accept(q.second(), s, j, k));
    if (re instanceof Alt a) return accept(a.left(), s, i, k) || accept(a.right(), s, i, k);
    return accept(((Star) re).body(), s, i, j -> j > i && accept(re, s, j, k)) || k.test(i);
  }

  static boolean matches(Re re, String s) {
    return accept(re, s, 0, i -> i == s.length());
  }

  static String binary(int n) {
    if (n == 0) return "0";
    if (n == 1) return "1";
    return binary(n / 2) + binary(n % 2);
  }

  static final Re ZERO = new Lit('0');
  static final Re ONE = new Lit('1');
  static final Re ANY = new Any();
  static final Re MULTIPLE_OF_THREE =
      new Star(new Alt(ZERO, seq(ONE, new Star(seq(ZERO, new Star(ONE), ZERO)), ONE)));
  static final Re TWO_RUNS =
      seq(new Star(ANY), ONE, ONE, ONE, new Star(ANY), ZERO, ZERO, ZERO, new Star(ANY));

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int threes = 0, runs = 0;
    for (int i = 0; i < n; i++) {
      String s = binary(i);
      if (matches(MULTIPLE_OF_THREE, s)) threes++;
      if (matches(TWO_RUNS, s)) runs++;
    }
    System.out.println("(" + threes + ", " + runs + ")");
  }
}
