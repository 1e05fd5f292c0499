package tau.syntax;

import java.util.List;
import tau.source.Span;

/** A type, as it was written. */
public sealed interface TypeExp {
  Span span();

  <R> R accept(Visitor<R> visitor);

  interface Visitor<R> {
    R visit(Named node);

    R visit(Tuple node);

    R visit(Function node);
  }

  /** {@code Int}, {@code List(a)} or the type variable {@code a}. */
  record Named(Span span, Name name, List<TypeExp> arguments) implements TypeExp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code (a, b)} */
  record Tuple(Span span, List<TypeExp> items) implements TypeExp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code (a, b) -> c} */
  record Function(Span span, List<TypeExp> params, TypeExp result) implements TypeExp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }
}
