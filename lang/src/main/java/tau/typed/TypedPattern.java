package tau.typed;

import java.util.List;
import tau.syntax.Literals;
import tau.types.Constructor;
import tau.util.Lists;

/** A checked pattern. Lists and tuples have become constructors, and {@code ()} a wildcard. */
public sealed interface TypedPattern {
  /** As Tau writes it, given a way to name the variables. */
  default String spell(java.util.function.Function<Variable, String> names) {
    if (this instanceof Con con) {
      return con.constructor().spell(Lists.map(con.fields(), field -> field.spell(names)));
    } else if (this instanceof Literal literal) {
      return Literals.of(Constants.written(literal.value()));
    }
    return this instanceof Bind bind ? names.apply(bind.variable()) : "_";
  }

  /** The variables that it binds, from the left. */
  default List<Variable> variables() {
    if (this instanceof Con con) {
      return Lists.flatMap(con.fields(), TypedPattern::variables);
    }
    return this instanceof Bind bind ? List.of(bind.variable()) : List.of();
  }

  record Any() implements TypedPattern {}

  /** The error node: a pattern with a mistake that has been reported. */
  record Invalid() implements TypedPattern {}

  record Bind(Variable variable) implements TypedPattern {}

  /** Already widened to the type of its subject. */
  record Literal(Object value) implements TypedPattern {}

  record Con(Constructor constructor, List<TypedPattern> fields) implements TypedPattern {}
}
