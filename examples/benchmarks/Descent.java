/** The twin of descent.tau. */
public class Descent {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  sealed interface Token {}

  record Numeral(int value) implements Token {}

  record Symbol(char c) implements Token {}

  sealed interface Expr {}

  record Literal(int value) implements Expr {}

  record Negate(Expr operand) implements Expr {}

  record Binary(char op, Expr left, Expr right) implements Expr {}

  record Parsed(Expr expr, Cons<Token> rest) {}

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static Cons<Token> scan(String text, int i) {
    while (i < text.length() && text.charAt(i) == ' ') {
      i++;
    }
    if (i == text.length()) {
      return null;
    }
    char c = text.charAt(i);
    return isDigit(c) ? scanNumber(text, i) : new Cons<>(new Symbol(c), scan(text, i + 1));
  }

  static Cons<Token> scanNumber(String text, int i) {
    int value = 0;
    for (; i < text.length() && isDigit(text.charAt(i)); i++) {
      value = value * 10 + text.charAt(i) - '0';
    }
    return new Cons<>(new Numeral(value), scan(text, i));
  }

  static boolean startsWith(Cons<Token> tokens, char c) {
    return tokens != null && tokens.head() instanceof Symbol s && s.c() == c;
  }

  static Parsed expression(Cons<Token> tokens) {
    Parsed first = term(tokens);
    Expr left = first.expr();
    Cons<Token> rest = first.rest();
    while (rest != null && rest.head() instanceof Symbol s && (s.c() == '+' || s.c() == '-')) {
      Parsed right = term(rest.tail());
      left = new Binary(s.c(), left, right.expr());
      rest = right.rest();
    }
    return new Parsed(left, rest);
  }

  static Parsed term(Cons<Token> tokens) {
    Parsed first = factor(tokens);
    Expr left = first.expr();
    Cons<Token> rest = first.rest();
    while (startsWith(rest, '*')) {
      Parsed right = factor(rest.tail());
      left = new Binary('*', left, right.expr());
      rest = right.rest();
    }
    return new Parsed(left, rest);
  }

  static Parsed factor(Cons<Token> tokens) {
    if (tokens != null && tokens.head() instanceof Numeral n) {
      return new Parsed(new Literal(n.value()), tokens.tail());
    }
    if (startsWith(tokens, '-')) {
      Parsed operand = factor(tokens.tail());
      return new Parsed(new Negate(operand.expr()), operand.rest());
    }
    if (startsWith(tokens, '(')) {
      Parsed inner = expression(tokens.tail());
      if (!startsWith(inner.rest(), ')')) {
        throw new IllegalArgumentException("expected )");
      }
      return new Parsed(inner.expr(), inner.rest().tail());
    }
    throw new IllegalArgumentException("expected a factor");
  }

  static int eval(Expr e) {
    if (e instanceof Literal l) {
      return l.value();
    }
    if (e instanceof Negate n) {
      return -eval(n.operand());
    }
    Binary b = (Binary) e;
    return switch (b.op()) {
      case '+' -> eval(b.left()) + eval(b.right());
      case '-' -> eval(b.left()) - eval(b.right());
      default -> eval(b.left()) * eval(b.right());
    };
  }

  static String source(int depth, int k) {
    if (depth == 0) {
      return Integer.toString(k % 1000);
    }
    return "(" + source(depth - 1, k + 7) + " + " + k % 13 + ") * -3 - " + source(depth - 1, k * 2);
  }

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[0]);
    String[] texts = new String[50];
    for (int k = 0; k < 50; k++) {
      texts[k] = source(2 + k % 4, k);
    }
    int total = 0;
    for (int i = 0; i < rounds; i++) {
      Parsed parsed = expression(scan(texts[i % 50], 0));
      if (parsed.rest() != null) {
        throw new IllegalArgumentException("tokens left over");
      }
      total = (total * 31 + eval(parsed.expr())) % 1000003;
    }
    System.out.println(total);
  }
}
