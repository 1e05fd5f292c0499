/** The twin of lambda.tau. */
public class Lambda {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  sealed interface Term {}

  record Const(int value) implements Term {}

  record Var(String name) implements Term {}

  record Lam(String name, Term body) implements Term {}

  record App(Term function, Term argument) implements Term {}

  record Plus(Term left, Term right) implements Term {}

  sealed interface Value {}

  record Num(int value) implements Value {}

  record Closure(String name, Term body, Cons<Binding> env) implements Value {}

  record Binding(String name, Value value) {}

  static Value lookup(Cons<Binding> env, String name) {
    for (; env != null; env = env.tail()) {
      if (env.head().name().equals(name)) return env.head().value();
    }
    throw new IllegalStateException("unbound " + name);
  }

  static int number(Value v) {
    if (v instanceof Num n) return n.value();
    throw new IllegalStateException("not a number");
  }

  static Value eval(Term term, Cons<Binding> env) {
    if (term instanceof Const c) return new Num(c.value());
    if (term instanceof Var v) return lookup(env, v.name());
    if (term instanceof Lam l) return new Closure(l.name(), l.body(), env);
    if (term instanceof Plus p)
      return new Num(number(eval(p.left(), env)) + number(eval(p.right(), env)));
    App app = (App) term;
    if (eval(app.function(), env) instanceof Closure c) {
      return eval(c.body(), new Cons<>(new Binding(c.name(), eval(app.argument(), env)), c.env()));
    }
    throw new IllegalStateException("not a function");
  }

  static Term church(int k) {
    Term body = new Var("x");
    for (int i = 0; i < k; i++) body = new App(new Var("f"), body);
    return new Lam("f", new Lam("x", body));
  }

  public static void main(String[] args) {
    Term power = new App(church(Integer.parseInt(args[0])), church(2));
    Term step = new Lam("k", new Plus(new Var("k"), new Const(3)));
    System.out.println(number(eval(new App(new App(power, step), new Const(0)), null)));
  }
}
