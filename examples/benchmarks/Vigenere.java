/** The twin of vigenere.tau. */
public class Vigenere {
  static final String PLAIN =
      ("it was the best of times it was the worst of times it was the age of wisdom "
              + "it was the age of foolishness it was the epoch of belief it was the epoch of "
              + "incredulity it was the season of light it was the season of darkness "
              + "it was the spring of hope it was the winter of despair")
          .replace(" ", "");

  static final int[] ENGLISH = {
    82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20,
    1
  };

  static char letter(int n) {
    return (char) ('a' + n % 26);
  }

  static int number(char c) {
    return c - 'a';
  }

  static String shift(String text, String key, int sign) {
    StringBuilder result = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      result.append(
          letter(number(text.charAt(i)) + 26 + sign * number(key.charAt(i % key.length()))));
    }
    return result.toString();
  }

  static String column(String text, int start, int period) {
    StringBuilder result = new StringBuilder();
    for (int i = start; i < text.length(); i += period) {
      result.append(text.charAt(i));
    }
    return result.toString();
  }

  static int score(String text, int by) {
    int sum = 0;
    for (int i = 0; i < text.length(); i++) {
      sum += ENGLISH[(number(text.charAt(i)) + 26 - by) % 26];
    }
    return sum;
  }

  static int bestShift(String text) {
    int best = 0;
    int highest = -1;
    for (int by = 0; by < 26; by++) {
      int s = score(text, by);
      if (s > highest) {
        best = by;
        highest = s;
      }
    }
    return best;
  }

  static String crack(String secret, int period) {
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < period; i++) {
      key.append(letter(bestShift(column(secret, i, period))));
    }
    return key.toString();
  }

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[0]);
    int broken = 0;
    String guess = "";
    for (int round = 0; round < rounds; round++) {
      StringBuilder key = new StringBuilder();
      for (int i = 0; i < 3 + round % 9; i++) {
        key.append(letter(round * (i + 1) + i * i));
      }
      String secret = shift(PLAIN, key.toString(), 1);
      guess = crack(secret, key.length());
      if (shift(secret, guess, -1).equals(PLAIN)) {
        broken++;
      }
    }
    System.out.println(broken + " broken, last key " + guess);
  }
}
