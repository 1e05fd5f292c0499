/** The twin of interpreter.tau. Each kind of expression has its own method, as is usual in Java. */
public class Interpreter {
  record Env(String name, int value, Env rest) {}

  interface Exp {
    int eval(Env env);
  }

  record Number(int value) implements Exp {
    public int eval(Env env) {
      return value;
    }
  }

  record Name(String name) implements Exp {
    public int eval(Env env) {
      for (Env each = env; each != null; each = each.rest()) {
        if (each.name().equals(name)) {
          return each.value();
        }
      }
      throw new IllegalStateException("unbound " + name);
    }
  }

  record Add(Exp a, Exp b) implements Exp {
    public int eval(Env env) {
      return a.eval(env) + b.eval(env);
    }
  }

  record Multiply(Exp a, Exp b) implements Exp {
    public int eval(Env env) {
      return a.eval(env) * b.eval(env);
    }
  }

  record Below(Exp a, Exp b) implements Exp {
    public int eval(Env env) {
      return a.eval(env) < b.eval(env) ? 1 : 0;
    }
  }

  record Choose(Exp condition, Exp a, Exp b) implements Exp {
    public int eval(Env env) {
      return condition.eval(env) != 0 ? a.eval(env) : b.eval(env);
    }
  }

  record Bind(String name, Exp value, Exp body) implements Exp {
    public int eval(Env env) {
      return body.eval(new Env(name, value.eval(env), env));
    }
  }

  static Exp build(int depth, int seed) {
    if (depth == 0) {
      return seed % 3 == 0 ? new Number(seed % 7) : new Name(seed % 3 == 1 ? "x" : "y");
    }
    Exp a = build(depth - 1, seed * 2 + 1);
    Exp b = build(depth - 1, seed * 3 + 2);
    return switch (seed % 4) {
      case 0 -> new Add(a, b);
      case 1 -> new Multiply(a, new Add(b, new Number(1)));
      case 2 -> new Choose(new Below(a, new Name("x")), b, new Add(b, new Name("y")));
      default -> new Bind("y", a, b);
    };
  }

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[0]);
    Exp program = build(9, 1);
    long total = 0;
    for (int x = 0; x < rounds; x++) {
      total += program.eval(new Env("x", x, new Env("y", 2, null)));
    }
    System.out.println(total);
  }
}
