import java.util.ArrayList;
import java.util.List;

/** Writes Jasmin. The code for an expression pushes its value, and leaves all below it alone. */
final class Emitter implements Exp.Visitor<Void> {
  private final StringBuilder code = new StringBuilder();
  private final List<String> scope = new ArrayList<>(); // a name's index is its slot
  private String function;
  private int labels, depth, maxDepth, maxSlots;

  String program(Fun fun) {
    function = fun.name();
    bind(fun.param());
    compile(fun.body());
    emit("ireturn", -1);
    return """
        .class public Tau
        .super java/lang/Object

        .method public static %s(I)I
            .limit locals %s
            .limit stack %s
        %s.end method
        """.formatted(function, maxSlots, maxDepth, code);
  }

  public Void visit(Exp.Int e) {
    emit("ldc " + e.value(), +1);
    return null;
  }

  public Void visit(Exp.Var e) {
    int slot = scope.lastIndexOf(e.name()); // the last binding hides the earlier ones
    if (slot < 0) throw new CompileError(e.line(), "there is no variable " + e.name());
    emit("iload " + slot, +1);
    return null;
  }

  public Void visit(Exp.Binary e) {
    compile(e.left());
    compile(e.right());
    emit("i" + e.operation(), -1);
    return null;
  }

  public Void visit(Exp.Let e) {
    compile(e.value());
    int slot = bind(e.name());
    emit("istore " + slot, -1);
    compile(e.body());
    scope.remove(slot);
    return null;
  }

  public Void visit(Exp.Cnd e) {
    int n = ++labels;
    compile(e.condition());
    emit("ifeq Else" + n, -1);
    compile(e.then());
    emit("goto End" + n, -1); // the other branch starts without this one's value
    code.append("Else" + n + ":\n");
    compile(e.otherwise());
    code.append("End" + n + ":\n");
    return null;
  }

  public Void visit(Exp.App e) {
    if (!e.function().equals(function) || scope.contains(function)) {
      throw new CompileError(e.line(), e.function() + " is not a function");
    }
    compile(e.argument());
    emit("invokestatic Tau/" + function + "(I)I", 0);
    return null;
  }

  private void compile(Exp e) {
    e.accept(this);
  }

  /** Brings a name into scope, in the first free slot. */
  private int bind(String name) {
    scope.add(name);
    maxSlots = Math.max(maxSlots, scope.size());
    return scope.size() - 1;
  }

  /** Appends an instruction that changes the depth of the stack by {@code effect}. */
  private void emit(String instruction, int effect) {
    code.append("    " + instruction + "\n");
    depth += effect;
    maxDepth = Math.max(maxDepth, depth);
  }
}
