/** The twin of distance.tau. */
public class Distance {
  static int distance(String a, String b) {
    int[] previous = new int[b.length() + 1];
    for (int j = 0; j <= b.length(); j++) {
      previous[j] = j;
    }
    for (int i = 0; i < a.length(); i++) {
      int[] row = new int[b.length() + 1];
      row[0] = i + 1;
      for (int j = 0; j < b.length(); j++) {
        int change = a.charAt(i) == b.charAt(j) ? 0 : 1;
        row[j + 1] = Math.min(Math.min(row[j], previous[j + 1]) + 1, previous[j] + change);
      }
      previous = row;
    }
    return previous[b.length()];
  }

  static String text(int n, int step) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < n; i++) {
      text.append((char) (97 + i * i / step % 4));
    }
    return text.toString();
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int sum = 0;
    for (int step = 2; step < 22; step++) {
      sum += distance(text(n, step), text(n, step + 1));
    }
    System.out.println(sum);
  }
}
