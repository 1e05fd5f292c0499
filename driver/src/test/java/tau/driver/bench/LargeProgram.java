package tau.driver.bench;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A long program and its Java twin: many copies of one chapter, each calling the one before. */
record LargeProgram(int chapters) {
  private static final String TAU_START =
      """
      type Shape = Dot | Square(Int) | Box(Int, Int)
      fun step0(n) = n
      """;

  /** {@code #} stands for the chapter's number, and {@code @} for that of the one before. */
  private static final String TAU_CHAPTER =
      """

      fun area#(shape) = match shape with
        | Dot -> #
        | Square(side) -> side * side
        | Box(width, height) -> width * height + #
      end

      fun gcd#(a, b) =
        if b == 0 then a
        else gcd#(b, a % b)

      fun sum#(n) = {
        var total = 0;
        var i = 0;
        while i < n do {
          if i % 3 == 0 && i != # then total := total + i * #
          else total := total - gcd#(i, #);
          i := i + 1
        };
        total
      }

      fun label#(n) =
        if n < 0 then "below #" else "item " ++ show(n)

      fun step#(n) = {
        val shape = if n % 2 == 0 then Square(n) else Box(n, #);
        val size = area#(shape) + length(label#(n));
        step@((size + sum#(n % 10)) % 1000)
      }
      """;

  private static final String JAVA_START =
      """
      public class Large {
        sealed interface Shape {}
        record Dot() implements Shape {}
        record Square(int side) implements Shape {}
        record Box(int width, int height) implements Shape {}
        static int step0(int n) { return n; }
      """;

  private static final String JAVA_CHAPTER =
      """

        static int area#(Shape shape) {
          if (shape instanceof Square square) return square.side() * square.side();
          if (shape instanceof Box box) return box.width() * box.height() + #;
          return #;
        }

        static int gcd#(int a, int b) {
          return b == 0 ? a : gcd#(b, a % b);
        }

        static int sum#(int n) {
          int total = 0;
          for (int i = 0; i < n; i++) {
            if (i % 3 == 0 && i != #) total += i * #;
            else total -= gcd#(i, #);
          }
          return total;
        }

        static String label#(int n) {
          return n < 0 ? "below #" : "item " + n;
        }

        static int step#(int n) {
          Shape shape = n % 2 == 0 ? new Square(n) : new Box(n, #);
          int size = area#(shape) + label#(n).length();
          return step@((size + sum#(n % 10)) % 1000);
        }
      """;

  static LargeProgram ofLines(int lines) {
    return new LargeProgram(lines / (int) TAU_CHAPTER.lines().count());
  }

  String tau() {
    return TAU_START + repeat(TAU_CHAPTER, chapters) + "fun main(n) = step" + chapters + "(n)\n";
  }

  String java() {
    String main =
        "  public static void main(String[] args) {\n"
            + ("    System.out.println(step" + chapters + "(Integer.parseInt(args[0])));\n")
            + "  }\n}\n";
    return JAVA_START + repeat(JAVA_CHAPTER, chapters) + main;
  }

  /** Copies numbered from 1. */
  static String repeat(String text, int times) {
    return IntStream.rangeClosed(1, times)
        .mapToObj(i -> text.replace("#", "" + i).replace("@", "" + (i - 1)))
        .collect(Collectors.joining());
  }
}
