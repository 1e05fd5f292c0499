package tau.typed;

import java.util.List;
import tau.types.Constructor;

/** A checked pattern. Lists and tuples have become constructors, and {@code ()} a wildcard. */
public sealed interface Pattern {

  <R> R accept(Visitor<R> visitor);

  interface Visitor<R> {
    R visit(Any node);

    R visit(Bind node);

    R visit(Literal node);

    R visit(Con node);
  }

  record Any() implements Pattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Bind(Variable variable) implements Pattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Already widened to the type of its subject. */
  record Literal(Object value) implements Pattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Con(Constructor constructor, List<Pattern> fields) implements Pattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }
}
