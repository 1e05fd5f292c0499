/** The syntax tree: a record for each kind of expression. */
sealed interface Exp {
  void accept(Visitor v);

  /** A pass over the tree. Add a kind here, and javac lists every pass that must learn it. */
  interface Visitor {
    void visit(Int e);
    void visit(Var e);
    void visit(Binary e);
    void visit(Let e);
    void visit(Cnd e);
    void visit(App e);
  }

  record Int(int value) implements Exp {
    public void accept(Visitor v) { v.visit(this); }
  }
  record Var(int line, String name) implements Exp {
    public void accept(Visitor v) { v.visit(this); }
  }
  record Binary(Exp left, String operation, Exp right) implements Exp {
    public void accept(Visitor v) { v.visit(this); }
  }
  record Let(String name, Exp value, Exp body) implements Exp {
    public void accept(Visitor v) { v.visit(this); }
  }
  record Cnd(Exp condition, Exp then, Exp otherwise) implements Exp {
    public void accept(Visitor v) { v.visit(this); }
  }
  record App(int line, String function, Exp argument) implements Exp {
    public void accept(Visitor v) { v.visit(this); }
  }
}
