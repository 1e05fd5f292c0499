import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** The twin of kwic.tau. */
public class Kwic {
  // The empty list is null.
  record Cons<T>(T head, Cons<T> tail) {}

  static final Cons<String> VOCABULARY =
      split("the art of computer programming a theory and practice in types logic", ' ');

  static <T> Cons<T> reverse(Cons<T> xs) {
    Cons<T> result = null;
    for (; xs != null; xs = xs.tail()) {
      result = new Cons<>(xs.head(), result);
    }
    return result;
  }

  static <T> Cons<T> append(Cons<T> xs, Cons<T> ys) {
    return xs == null ? ys : new Cons<>(xs.head(), append(xs.tail(), ys));
  }

  static <T> T nth(Cons<T> xs, int i) {
    for (; i > 0; i--) {
      xs = xs.tail();
    }
    return xs.head();
  }

  static <T extends Comparable<T>> Cons<T> sort(Cons<T> xs) {
    List<T> items = new ArrayList<>();
    for (; xs != null; xs = xs.tail()) {
      items.add(xs.head());
    }
    Collections.sort(items);
    Cons<T> result = null;
    for (int i = items.size() - 1; i >= 0; i--) {
      result = new Cons<>(items.get(i), result);
    }
    return result;
  }

  static String join(Cons<String> parts, String separator) {
    StringJoiner joiner = new StringJoiner(separator);
    for (; parts != null; parts = parts.tail()) {
      joiner.add(parts.head());
    }
    return joiner.toString();
  }

  static Cons<String> split(String text, char separator) {
    Cons<String> parts = null;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == separator) {
        parts = new Cons<>(text.substring(start, i), parts);
        start = i + 1;
      }
    }
    return reverse(new Cons<>(text.substring(start), parts));
  }

  static String title(int k) {
    StringBuilder text = new StringBuilder("volume").append(k % 100);
    for (int i = 1; i < 7; i++) {
      text.append(' ').append(nth(VOCABULARY, (k * i + k / i) % 101 % 12));
    }
    return text.toString();
  }

  static boolean isNoise(String word) {
    return switch (word) {
      case "the", "of", "a", "and", "in" -> true;
      default -> false;
    };
  }

  static String capitalise(String word) {
    return (char) (word.charAt(0) - 32) + word.substring(1);
  }

  static Cons<String> rotations(Cons<String> before, Cons<String> words) {
    if (words == null) {
      return null;
    }
    String word = words.head();
    Cons<String> rest = rotations(new Cons<>(word, before), words.tail());
    if (isNoise(word)) {
      return rest;
    }
    Cons<String> context = append(words.tail(), new Cons<>("/", reverse(before)));
    return new Cons<>(join(new Cons<>(capitalise(word), context), " "), rest);
  }

  static Cons<String> index(Cons<String> titles) {
    Cons<String> lines = null;
    for (; titles != null; titles = titles.tail()) {
      lines = append(rotations(null, split(titles.head(), ' ')), lines);
    }
    return sort(lines);
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int characters = 0;
    String last = "";
    for (int shelf = 0; shelf < n; shelf++) {
      Cons<String> titles = null;
      for (int k = shelf * 100 + 99; k >= shelf * 100; k--) {
        titles = new Cons<>(title(k), titles);
      }
      Cons<String> lines = index(titles);
      characters += join(lines, "\n").length();
      String line = nth(lines, 50);
      if (line.compareTo(last) > 0) {
        last = line;
      }
    }
    System.out.println(characters);
    System.out.println(last);
  }
}
