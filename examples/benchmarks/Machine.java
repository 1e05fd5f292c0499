/** The twin of machine.tau. */
public class Machine {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  sealed interface Op {}

  record Push(int value) implements Op {}

  record Load(int register) implements Op {}

  record Store(int register) implements Op {}

  record Jump(int to) implements Op {}

  record JumpIfZero(int to) implements Op {}

  enum Simple implements Op {
    ADD,
    MUL,
    MOD,
    LESS,
    DUP,
    HALT
  }

  static int run(Op[] code, int[] registers) {
    int pc = 0;
    Cons<Integer> stack = null;
    while (true) {
      Op op = code[pc++];
      if (op instanceof Push p) {
        stack = new Cons<>(p.value(), stack);
      } else if (op instanceof Load l) {
        stack = new Cons<>(registers[l.register()], stack);
      } else if (op instanceof Jump j) {
        pc = j.to();
      } else if (stack == null) {
        throw new IllegalStateException("stack underflow");
      } else if (op instanceof Store s) {
        registers[s.register()] = stack.head();
        stack = stack.tail();
      } else if (op instanceof JumpIfZero j) {
        if (stack.head() == 0) pc = j.to();
        stack = stack.tail();
      } else if (op == Simple.DUP) {
        stack = new Cons<>(stack.head(), stack);
      } else if (op == Simple.HALT) {
        return stack.head();
      } else if (stack.tail() == null) {
        throw new IllegalStateException("stack underflow");
      } else {
        int y = stack.head(), x = stack.tail().head();
        int result =
            switch ((Simple) op) {
              case ADD -> x + y;
              case MUL -> x * y;
              case MOD -> x % y;
              case LESS -> x < y ? 1 : 0;
              default -> throw new AssertionError(op);
            };
        stack = new Cons<>(result, stack.tail().tail());
      }
    }
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    Op[] code = {
      new Load(0),
      new Push(n),
      Simple.LESS,
      new JumpIfZero(19),
      new Load(0),
      new Push(10007),
      Simple.MOD,
      Simple.DUP,
      Simple.MUL,
      new Load(1),
      Simple.ADD,
      new Push(1000003),
      Simple.MOD,
      new Store(1),
      new Load(0),
      new Push(1),
      Simple.ADD,
      new Store(0),
      new Jump(0),
      new Load(1),
      Simple.HALT
    };
    System.out.println(run(code, new int[2]));
  }
}
