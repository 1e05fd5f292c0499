package tau.typed;

import java.util.List;
import tau.types.Constructor;

/** A checked pattern. Lists and tuples have become constructors, and {@code ()} a wildcard. */
public sealed interface TypedPattern {

  <R> R accept(Visitor<R> visitor);

  interface Visitor<R> {
    R visit(Any node);

    R visit(Bind node);

    R visit(Literal node);

    R visit(Con node);

    /** Only a program with errors has one, and no back end is given such a program. */
    default R visit(Invalid node) {
      throw new IllegalStateException("a pattern with an error is left");
    }
  }

  record Any() implements TypedPattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The error node: a pattern with a mistake that has been reported. */
  record Invalid() implements TypedPattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Bind(Variable variable) implements TypedPattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Already widened to the type of its subject. */
  record Literal(Object value) implements TypedPattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Con(Constructor constructor, List<TypedPattern> fields) implements TypedPattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }
}
