import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** The twin of liveness.tau. */
public class Liveness {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  static <T> Cons<T> reverse(Cons<T> xs) {
    Cons<T> result = null;
    for (; xs != null; xs = xs.tail()) {
      result = new Cons<>(xs.head(), result);
    }
    return result;
  }

  static int length(Cons<?> xs) {
    int n = 0;
    for (; xs != null; xs = xs.tail()) {
      n++;
    }
    return n;
  }

  static <T> Cons<T> filter(Cons<T> xs, Predicate<T> keep) {
    Cons<T> kept = null;
    for (; xs != null; xs = xs.tail()) {
      if (keep.test(xs.head())) {
        kept = new Cons<>(xs.head(), kept);
      }
    }
    return reverse(kept);
  }

  static <T> boolean same(Cons<T> xs, Cons<T> ys) {
    for (; xs != null && ys != null; xs = xs.tail(), ys = ys.tail()) {
      if (!xs.head().equals(ys.head())) {
        return false;
      }
    }
    return xs == null && ys == null;
  }

  sealed interface Instr {}

  record Load(int to) implements Instr {}

  record Add(int to, int a, int b) implements Instr {}

  record Branch(int condition, int target) implements Instr {}

  record Jump(int target) implements Instr {}

  record Return(int value) implements Instr {}

  static Cons<Integer> one(int x) {
    return new Cons<>(x, null);
  }

  static Cons<Integer> union(Cons<Integer> xs, Cons<Integer> ys) {
    if (xs == null) {
      return ys;
    }
    if (ys == null) {
      return xs;
    }
    int x = xs.head();
    int y = ys.head();
    if (x < y) {
      return new Cons<>(xs.head(), union(xs.tail(), ys));
    }
    if (y < x) {
      return new Cons<>(ys.head(), union(xs, ys.tail()));
    }
    return new Cons<>(xs.head(), union(xs.tail(), ys.tail()));
  }

  static Cons<Integer> without(Cons<Integer> xs, int v) {
    return filter(xs, x -> x != v);
  }

  static Cons<Integer> successors(Instr instr, int at) {
    if (instr instanceof Branch b) {
      return new Cons<>(at + 1, one(b.target()));
    }
    if (instr instanceof Jump j) {
      return one(j.target());
    }
    return instr instanceof Return ? null : one(at + 1);
  }

  static Cons<Integer> transfer(Instr instr, Cons<Integer> out) {
    if (instr instanceof Load l) {
      return without(out, l.to());
    }
    if (instr instanceof Add add) {
      return union(union(one(add.a()), one(add.b())), without(out, add.to()));
    }
    if (instr instanceof Branch b) {
      return union(one(b.condition()), out);
    }
    return instr instanceof Return r ? union(one(r.value()), out) : out;
  }

  static List<Cons<Integer>> analyse(Instr[] code) {
    List<Cons<Integer>> live = new ArrayList<>(Collections.nCopies(code.length, null));
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int at = code.length - 1; at >= 0; at--) {
        Cons<Integer> out = null;
        for (var next = successors(code[at], at); next != null; next = next.tail()) {
          out = union(out, live.get(next.head()));
        }
        Cons<Integer> now = transfer(code[at], out);
        if (!same(now, live.get(at))) {
          live.set(at, now);
          changed = true;
        }
      }
    }
    return live;
  }

  static Instr[] program(int n, int k) {
    Instr[] code = new Instr[n];
    for (int i = 0; i < n; i++) {
      int h = (i * i * 31 + i * k + k * 17) % 1009;
      if (i == n - 1) {
        code[i] = new Return(0);
      } else if (h % 8 == 0) {
        code[i] = new Branch(h % 29, h % n);
      } else if (h % 41 == 1) {
        code[i] = new Jump(Math.min(i + 3, n - 1));
      } else if (h % 4 == 1) {
        code[i] = new Load(h % 29);
      } else {
        code[i] = new Add(h % 29, h / 3 % 29, h / 7 % 29);
      }
    }
    return code;
  }

  public static void main(String[] args) {
    int programs = Integer.parseInt(args[0]);
    int total = 0;
    int widest = 0;
    for (int k = 0; k < programs; k++) {
      for (Cons<Integer> set : analyse(program(120, k))) {
        int size = length(set);
        total += size;
        widest = Math.max(widest, size);
      }
    }
    System.out.println("(" + total + ", " + widest + ")");
  }
}
