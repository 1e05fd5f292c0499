package tau.syntax;

import java.util.ArrayList;
import java.util.List;
import tau.source.Span;

/** A pattern, as it was written. */
public sealed interface Pattern {
  Span span();

  /** The names that a resolved pattern binds, from the left. */
  default List<Name> names() {
    List<Name> names = new ArrayList<>();
    if (this instanceof Var var) {
      names.add(var.name());
    }
    for (Pattern part : parts()) {
      names.addAll(part.names());
    }
    return names;
  }

  /** The patterns directly inside this one. */
  default List<Pattern> parts() {
    return List.of();
  }

  <R> R accept(Visitor<R> visitor);

  interface Visitor<R> {
    R visit(Wildcard node);

    R visit(Var node);

    R visit(Literal node);

    R visit(Tuple node);

    R visit(ListOf node);

    R visit(Cons node);

    R visit(Con node);
  }

  /** {@code _} */
  record Wildcard(Span span) implements Pattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A bare name. Name resolution turns it into a {@link Con} if it names a constructor. */
  record Var(Span span, Name name) implements Pattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Holds what an {@link Exp.Literal} does, but never a Double. */
  record Literal(Span span, Object value) implements Pattern {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code (p, q)} */
  record Tuple(Span span, List<Pattern> items) implements Pattern {
    @Override
    public List<Pattern> parts() {
      return items;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code [p, q]} */
  record ListOf(Span span, List<Pattern> items) implements Pattern {
    @Override
    public List<Pattern> parts() {
      return items;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code head :: tail} */
  record Cons(Span span, Pattern head, Pattern tail) implements Pattern {
    @Override
    public List<Pattern> parts() {
      return List.of(head, tail);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code Name(p, q)} */
  record Con(Span span, Name name, List<Pattern> fields) implements Pattern {
    @Override
    public List<Pattern> parts() {
      return fields;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }
}
