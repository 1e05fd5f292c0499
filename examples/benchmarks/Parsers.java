import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;

/** The twin of parsers.tau. */
public class Parsers {
  record Parsed(int value, int at) {}

  interface Parser {
    Optional<Parsed> parse(String text, int at);
  }

  static Parser satisfy(IntPredicate test) {
    return (text, at) ->
        at < text.length() && test.test(text.charAt(at))
            ? Optional.of(new Parsed(text.charAt(at) - 48, at + 1))
            : Optional.empty();
  }

  static Parser chain(Parser item, Parser separator, IntBinaryOperator combine) {
    return (text, start) -> {
      Optional<Parsed> result = item.parse(text, start);
      while (result.isPresent()) {
        Optional<Parsed> next = separator.parse(text, result.get().at());
        if (next.isEmpty()) {
          break;
        }
        int value = result.get().value();
        result =
            item.parse(text, next.get().at())
                .map(other -> new Parsed(combine.applyAsInt(value, other.value()), other.at()));
      }
      return result;
    };
  }

  public static void main(String[] args) {
    Parser digit = satisfy(c -> c >= '0' && c <= '9');
    Parser product = chain(digit, satisfy(c -> c == '*'), (a, b) -> a * b);
    Parser sum = chain(product, satisfy(c -> c == '+'), (a, b) -> a + b);
    StringJoiner parts = new StringJoiner("+");
    for (int i = 0; i < 500; i++) {
      parts.add(i % 10 + "*" + i % 7);
    }
    String text = parts.toString();
    int total = 0;
    for (int i = 0; i < Integer.parseInt(args[0]); i++) {
      total += sum.parse(text, 4 * (i % 10)).map(Parsed::value).orElse(0);
    }
    System.out.println(total);
  }
}
