/** The twin of roman.tau. */
public class Roman {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  record Numeral(int value, String letters) {}

  static Cons<Numeral> listOf(Numeral... items) {
    Cons<Numeral> result = null;
    for (int i = items.length - 1; i >= 0; i--) result = new Cons<>(items[i], result);
    return result;
  }

  static final Cons<Numeral> NUMERALS =
      listOf(
          new Numeral(1000, "M"),
          new Numeral(900, "CM"),
          new Numeral(500, "D"),
          new Numeral(400, "CD"),
          new Numeral(100, "C"),
          new Numeral(90, "XC"),
          new Numeral(50, "L"),
          new Numeral(40, "XL"),
          new Numeral(10, "X"),
          new Numeral(9, "IX"),
          new Numeral(5, "V"),
          new Numeral(4, "IV"),
          new Numeral(1, "I"));

  static String toRoman(int k, Cons<Numeral> table) {
    for (; table != null; table = table.tail()) {
      Numeral numeral = table.head();
      if (k >= numeral.value()) return numeral.letters() + toRoman(k - numeral.value(), table);
    }
    return "";
  }

  static int worth(char c) {
    return switch (c) {
      case 'I' -> 1;
      case 'V' -> 5;
      case 'X' -> 10;
      case 'L' -> 50;
      case 'C' -> 100;
      case 'D' -> 500;
      case 'M' -> 1000;
      default -> throw new IllegalArgumentException("not a numeral");
    };
  }

  static int fromRoman(String s) {
    int total = 0;
    for (int i = 0; i < s.length(); i++) {
      int v = worth(s.charAt(i));
      total += i + 1 < s.length() && v < worth(s.charAt(i + 1)) ? -v : v;
    }
    return total;
  }

  static boolean isPalindrome(String s) {
    return s.length() < 2
        || s.charAt(0) == s.charAt(s.length() - 1) && isPalindrome(s.substring(1, s.length() - 1));
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    long sum = 0;
    int palindromes = 0;
    for (int i = 0; i < n; i++) {
      String s = toRoman(i % 3999 + 1, NUMERALS);
      sum += fromRoman(s);
      if (isPalindrome(s)) palindromes++;
    }
    System.out.println("(" + sum + ", " + palindromes + ")");
  }
}
