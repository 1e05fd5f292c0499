/** Writes Jasmin. The code for an expression pushes its value, and leaves all below it alone. */
final class Emitter implements Term.Visitor<Void> {
  private final Code code = new Code();
  private final Primitives primitives = new Primitives(code);

  static String program(Program program) {
    StringBuilder text = new StringBuilder(".class public Tau\n.super java/lang/Object\n");
    for (Function function : program.functions()) text.append(new Emitter().method(function));
    return text.toString();
  }

  private String method(Function function) {
    Binding binding = function.binding();
    function.params().forEach(code::allocate);
    return finish("public static " + Jvm.signature(binding.name, binding.type), function.body());
  }

  private String finish(String header, Term body) {
    compile(body);
    code.emit(Jvm.prefix(body.type()) + "return", 1);
    return code.method(header);
  }

  private void compile(Term e) {
    e.accept(this);
  }

  public Void visit(Term.Const e) {
    primitives.constant(e);
    return null;
  }

  public Void visit(Term.Load e) {
    code.load(e.variable());
    return null;
  }

  public Void visit(Term.Primitive e) {
    e.operands().forEach(this::compile);
    primitives.emit(e);
    return null;
  }

  public Void visit(Term.Let e) {
    compile(e.value());
    code.allocate(e.variable());
    code.store(e.variable());
    compile(e.body());
    code.free(e.variable());
    return null;
  }

  public Void visit(Term.If e) {
    String otherwise = code.newLabel("Else");
    String end = code.newLabel("End");
    compile(e.condition());
    primitives.jumpIfZero(e.condition().type(), otherwise);
    compile(e.then());
    code.emit("goto " + end, 1); // the other branch starts without this one's value
    code.place(otherwise);
    compile(e.otherwise());
    code.place(end);
    return null;
  }

  public Void visit(Term.Call e) {
    e.arguments().forEach(this::compile);
    String signature = Jvm.signature(e.function().name, e.function().type);
    code.emit("invokestatic Tau/" + signature, e.arguments().size(), e.type());
    return null;
  }
}
