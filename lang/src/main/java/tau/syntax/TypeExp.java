package tau.syntax;

import java.util.List;
import tau.source.Span;
import tau.util.Lists;

/** A type, as it was written. */
public sealed interface TypeExp {
  Span span();

  /** The types directly inside this one. */
  default List<TypeExp> parts() {
    if (this instanceof Function function) {
      return Lists.concat(function.params(), List.of(function.result()));
    }
    return this instanceof Named named ? named.arguments() : ((Tuple) this).items();
  }

  /** {@code Int}, {@code List(a)} or the type variable {@code a}. */
  record Named(Span span, Name name, List<TypeExp> arguments) implements TypeExp {}

  /** {@code (a, b)} */
  record Tuple(Span span, List<TypeExp> items) implements TypeExp {}

  /** {@code (a, b) -> c} */
  record Function(Span span, List<TypeExp> params, TypeExp result) implements TypeExp {}
}
