/** The syntax tree: a record for each kind of expression. */
sealed interface Exp {
  <R> R accept(Visitor<R> v);

  /** A pass over the tree. Add a kind here, and javac lists every pass that must learn it. */
  interface Visitor<R> {
    R visit(Int e);
  }

  record Int(int value) implements Exp {
    public <R> R accept(Visitor<R> v) { return v.visit(this); }
  }
}
