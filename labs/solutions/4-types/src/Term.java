import java.util.List;

/** The typed tree, which the checker makes. Names are resolved, and every conversion is a node. */
sealed interface Term {
  Type type();

  <R> R accept(Visitor<R> v);

  interface Visitor<R> {
    R visit(Const e);
    R visit(Load e);
    R visit(Primitive e);
    R visit(Let e);
    R visit(If e);
    R visit(Call e);
  }

  record Const(Type type, Object value) implements Term {
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
  record Load(Type type, Binding variable) implements Term {
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
  record Primitive(Type type, Op op, List<Term> operands) implements Term {
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
  record Let(Binding variable, Term value, Term body) implements Term {
    public Type type() { return body.type(); }
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
  record If(Term condition, Term then, Term otherwise) implements Term {
    public Type type() { return then.type(); }
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
  record Call(Type type, Binding function, List<Term> arguments) implements Term {
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }

  static Term load(Binding variable) {
    return new Load(variable.type, variable);
  }

  static Term primitive(Type type, Op op, Term... operands) {
    return new Primitive(type, op, List.of(operands));
  }
}
