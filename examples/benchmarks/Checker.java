import java.util.Optional;

/** The twin of checker.tau. */
public class Checker {
  sealed interface Ty {}

  enum Base implements Ty {
    INT,
    BOOL
  }

  record TPair(Ty first, Ty second) implements Ty {}

  sealed interface Term {}

  record Lit(int value) implements Term {}

  record Var(String name) implements Term {}

  record Add(Term a, Term b) implements Term {}

  record Less(Term a, Term b) implements Term {}

  record If(Term condition, Term a, Term b) implements Term {}

  record Let(String name, Term value, Term body) implements Term {}

  record Pair(Term a, Term b) implements Term {}

  record First(Term pair) implements Term {}

  // The empty environment and the empty list are null.
  record Env(String name, Ty type, Env rest) {}

  record Cons<T>(T head, Cons<T> tail) {}

  static Optional<Ty> lookup(Env env, String x) {
    for (; env != null; env = env.rest()) {
      if (env.name().equals(x)) {
        return Optional.of(env.type());
      }
    }
    return Optional.empty();
  }

  static boolean has(Env env, Term term, Ty type) {
    return typeOf(env, term).equals(Optional.of(type));
  }

  static Optional<Ty> typeOf(Env env, Term term) {
    if (term instanceof Lit) {
      return Optional.of(Base.INT);
    } else if (term instanceof Var v) {
      return lookup(env, v.name());
    } else if (term instanceof Add e) {
      boolean ok = has(env, e.a(), Base.INT) && has(env, e.b(), Base.INT);
      return ok ? Optional.of(Base.INT) : Optional.empty();
    } else if (term instanceof Less e) {
      boolean ok = has(env, e.a(), Base.INT) && has(env, e.b(), Base.INT);
      return ok ? Optional.of(Base.BOOL) : Optional.empty();
    } else if (term instanceof If e) {
      return has(env, e.condition(), Base.BOOL)
          ? typeOf(env, e.a()).filter(t -> has(env, e.b(), t))
          : Optional.empty();
    } else if (term instanceof Let e) {
      return typeOf(env, e.value()).flatMap(t -> typeOf(new Env(e.name(), t, env), e.body()));
    } else if (term instanceof Pair e) {
      return typeOf(env, e.a()).flatMap(s -> typeOf(env, e.b()).map(t -> new TPair(s, t)));
    }
    return typeOf(env, ((First) term).pair()).orElse(null) instanceof TPair p
        ? Optional.of(p.first())
        : Optional.empty();
  }

  static int seed = 42;

  static int random(int bound) {
    seed = (seed * 75 + 74) % 65537;
    return seed % bound;
  }

  static Term generate(int depth) {
    if (depth == 0) {
      return random(400) == 0 ? new Var("flag") : random(2) != 0 ? new Var("x") : new Lit(1);
    }
    int d = depth - 1;
    return switch (random(4)) {
      case 0 -> new Add(generate(d), generate(d));
      case 1 -> new If(new Less(generate(d), new Var("limit")), generate(d), generate(d));
      case 2 -> new Let(random(2) == 0 ? "x" : "y", generate(d), generate(d));
      default -> new First(new Pair(generate(d), generate(d)));
    };
  }

  static Cons<Term> terms(int count) {
    return count == 0 ? null : new Cons<>(generate(7), terms(count - 1));
  }

  static Env env(int i) {
    Ty flag = i % 3 == 0 ? Base.INT : Base.BOOL;
    return new Env("x", Base.INT, new Env("limit", Base.INT, new Env("flag", flag, null)));
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    Cons<Term> terms = terms(50);
    int ok = 0;
    for (int i = 0; i < n; i++) {
      for (Cons<Term> t = terms; t != null; t = t.tail()) {
        if (has(env(i), t.head(), Base.INT)) {
          ok++;
        }
      }
    }
    System.out.println(ok);
  }
}
