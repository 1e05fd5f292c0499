/** The syntax tree: a record for each kind of expression. */
sealed interface Exp {
  <R> R accept(Visitor<R> v);

  /** A pass over the tree. Add a kind here, and javac lists every pass that must learn it. */
  interface Visitor<R> {
    R visit(Int e);
    R visit(Var e);
    R visit(Binary e);
    R visit(Let e);
    R visit(Cnd e);
    R visit(App e);
  }

  record Int(int value) implements Exp {
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
  record Var(int line, String name) implements Exp {
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
  record Binary(Exp left, String operation, Exp right) implements Exp {
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
  record Let(String name, Exp value, Exp body) implements Exp {
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
  record Cnd(Exp condition, Exp then, Exp otherwise) implements Exp {
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
  record App(int line, String function, Exp argument) implements Exp {
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
}
