/** The twin of symbolic.tau. */
public class Symbolic {
  sealed interface Term {}

  record Const(int value) implements Term {}

  record X() implements Term {}

  record Plus(Term a, Term b) implements Term {}

  record Times(Term a, Term b) implements Term {}

  static final Term X = new X();

  static Term derive(Term term) {
    if (term instanceof Plus sum) {
      return plus(derive(sum.a()), derive(sum.b()));
    }
    if (term instanceof Times t) {
      return plus(times(derive(t.a()), t.b()), times(t.a(), derive(t.b())));
    }
    return new Const(term instanceof X ? 1 : 0);
  }

  static boolean is(int value, Term term) {
    return term instanceof Const c && c.value() == value;
  }

  static Term plus(Term a, Term b) {
    if (a instanceof Const x && b instanceof Const y) {
      return new Const(x.value() + y.value());
    }
    return is(0, a) ? b : is(0, b) ? a : new Plus(a, b);
  }

  static Term times(Term a, Term b) {
    return is(0, a) || is(0, b) ? new Const(0) : is(1, a) ? b : is(1, b) ? a : new Times(a, b);
  }

  static int size(Term term) {
    if (term instanceof Plus sum) {
      return 1 + size(sum.a()) + size(sum.b());
    }
    return term instanceof Times t ? 1 + size(t.a()) + size(t.b()) : 1;
  }

  static Term product(int n, int shift) {
    return n == 0 ? X : new Times(new Plus(X, new Const(n + shift)), product(n - 1, shift));
  }

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[0]);
    int total = 0;
    for (int i = 0; i < rounds; i++) {
      total += size(derive(derive(derive(derive(product(10, i))))));
    }
    System.out.println(total);
  }
}
