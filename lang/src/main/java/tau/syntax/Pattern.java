package tau.syntax;

import java.util.List;
import tau.source.Span;
import tau.util.Lists;

/** A pattern, as it was written. */
public sealed interface Pattern {
  Span span();

  /** The names that a resolved pattern binds, from the left. */
  default List<Name> names() {
    return this instanceof Var var ? List.of(var.name()) : Lists.flatMap(parts(), Pattern::names);
  }

  /** The patterns directly inside this one. */
  default List<Pattern> parts() {
    if (this instanceof Tuple tuple) {
      return tuple.items();
    } else if (this instanceof ListOf list) {
      return list.items();
    } else if (this instanceof Cons cons) {
      return List.of(cons.head(), cons.tail());
    }
    return this instanceof Con con ? con.fields() : List.of();
  }

  /** {@code _} */
  record Wildcard(Span span) implements Pattern {}

  /** A bare name. Name resolution turns it into a {@link Con} if it names a constructor. */
  record Var(Span span, Name name) implements Pattern {}

  /** Holds what an {@link Exp.Literal} does, but never a Double. */
  record Literal(Span span, Object value) implements Pattern {}

  /** {@code (p, q)} */
  record Tuple(Span span, List<Pattern> items) implements Pattern {}

  /** {@code [p, q]} */
  record ListOf(Span span, List<Pattern> items) implements Pattern {}

  /** {@code head :: tail} */
  record Cons(Span span, Pattern head, Pattern tail) implements Pattern {}

  /** {@code Name(p, q)} */
  record Con(Span span, Name name, List<Pattern> fields) implements Pattern {}
}
