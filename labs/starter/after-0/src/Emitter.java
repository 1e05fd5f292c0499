/** Writes Jasmin. The code for an expression pushes its value, and leaves all below it alone. */
final class Emitter implements Exp.Visitor<Void> {
  private final StringBuilder code = new StringBuilder();
  private int depth, maxDepth;

  String program(Fun fun) {
    compile(fun.body());
    emit("ireturn", -1);
    return """
        .class public Tau
        .super java/lang/Object

        .method public static %s(I)I
            .limit locals 1
            .limit stack %s
        %s.end method
        """.formatted(fun.name(), maxDepth, code);
  }

  public Void visit(Exp.Int e) {
    emit("ldc " + e.value(), +1);
    return null;
  }

  private void compile(Exp e) {
    e.accept(this);
  }

  /** Appends an instruction that changes the depth of the stack by {@code effect}. */
  private void emit(String instruction, int effect) {
    code.append("    " + instruction + "\n");
    depth += effect;
    maxDepth = Math.max(maxDepth, depth);
  }
}
