/** The instructions for constants, and for each operator once its operands are on the stack. */
record Primitives(Code code) {
  void constant(Term.Const e) {
    code.emit((Jvm.size(e.type()) == 2 ? "ldc2_w " : "ldc ") + spell(e), 0, e.type());
  }

  private static String spell(Term.Const e) {
    return e.value() + (e.type().equals(Type.DOUBLE) ? "d" : "");
  }

  void emit(Term.Primitive e) {
    Op op = e.op();
    Type first = e.operands().get(0).type();
    switch (op) {
      case ADD, SUB, MUL, DIV, REM, NEG -> finish(e, Jvm.prefix(first) + op.mnemonic());
      case EQ, NE, LT, LE, GT, GE -> compare(op, first);
      default -> convert(first, e.type());
    }
  }

  /** The instruction that replaces the operands by the result. */
  private void finish(Term.Primitive e, String instruction) {
    code.emit(instruction, e.op().arity, e.type());
  }

  private void convert(Type from, Type to) {
    if (Jvm.prefix(from).equals(Jvm.prefix(to))) code.assume(1, to);
    else code.emit(Jvm.prefix(from) + "2" + Jvm.prefix(to), 1, to);
  }

  private void compare(Op op, Type type) {
    String holds = code.newLabel("True");
    String end = code.newLabel("End");
    jumpIf(op, type, holds);
    code.emit("iconst_0", 0, Type.BOOL);
    code.emit("goto " + end, 1);
    code.place(holds);
    code.emit("iconst_1", 0, Type.BOOL);
    code.place(end);
  }

  /** Pops two values of a type, and jumps if the comparison holds. */
  void jumpIf(Op op, Type type, String label) {
    if (Jvm.prefix(type).equals("i")) {
      code.emit("if_icmp" + op.mnemonic() + " " + label, 2);
      return;
    }
    // Each of these pushes a number below, at or above zero. A NaN must make the test fail.
    String compare = switch (type.name()) {
      case "Long" -> "lcmp";
      default -> op == Op.LT || op == Op.LE ? "dcmpg" : "dcmpl";
    };
    code.emit(compare, 2, Type.INT);
    code.emit("if" + op.mnemonic() + " " + label, 1);
  }

  /** Pops a condition, and jumps if it is false. */
  void jumpIfZero(Type type, String label) {
    if (Jvm.size(type) == 1) {
      code.emit("ifeq " + label, 1);
    } else {
      code.emit(Jvm.prefix(type) + "const_0", 0, type);
      jumpIf(Op.EQ, type, label);
    }
  }
}
