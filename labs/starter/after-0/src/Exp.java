/** The syntax tree: a record for each kind of expression. */
sealed interface Exp {
  void accept(Visitor v);

  /** A pass over the tree. Add a kind here, and javac lists every pass that must learn it. */
  interface Visitor {
    void visit(Int e);
  }

  record Int(int value) implements Exp {
    public void accept(Visitor v) { v.visit(this); }
  }
}
