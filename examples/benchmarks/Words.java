import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The twin of words.tau. */
public class Words {
  static String word(int n) {
    return "w" + n % 1000 + "-" + n % 7;
  }

  static List<String> split(String text) {
    List<String> words = new ArrayList<>();
    int from = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || text.charAt(at) == ' ') {
        words.add(text.substring(from, at));
        from = at + 1;
      }
    }
    return words;
  }

  static int hash(String text) {
    int value = 0;
    for (int i = 0; i < text.length(); i++) {
      value = value * 33 + text.charAt(i);
    }
    return value;
  }

  public static void main(String[] args) {
    int lines = Integer.parseInt(args[0]);
    long total = 0;
    for (int n = 0; n < lines; n++) {
      String line =
          IntStream.range(n, n + 50).mapToObj(Words::word).collect(Collectors.joining(" "));
      for (String each : split(line)) {
        total += hash(each);
      }
    }
    System.out.println(total);
  }
}
