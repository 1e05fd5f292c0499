package tau.interpreter;

import java.util.List;
import java.util.Optional;
import tau.typed.TypedPattern;

/** Tries a pattern on a value. If it matches, it gives the scope with the pattern's names. */
record Matcher(Object value, Scope scope) implements TypedPattern.Visitor<Optional<Scope>> {
  static Optional<Scope> match(List<TypedPattern> patterns, List<Object> values, Scope scope) {
    Optional<Scope> wider = Optional.of(scope);
    for (int i = 0; wider.isPresent() && i < patterns.size(); i++) {
      wider = patterns.get(i).accept(new Matcher(values.get(i), wider.get()));
    }
    return wider;
  }

  @Override
  public Optional<Scope> visit(TypedPattern.Any node) {
    return Optional.of(scope);
  }

  @Override
  public Optional<Scope> visit(TypedPattern.Bind node) {
    return Optional.of(scope.with(node.variable(), value));
  }

  @Override
  public Optional<Scope> visit(TypedPattern.Literal node) {
    return ValueOrder.ofScalars(node.value(), value) == ValueOrder.EQUAL
        ? Optional.of(scope)
        : Optional.empty();
  }

  @Override
  public Optional<Scope> visit(TypedPattern.Con node) {
    Data data = (Data) value;
    return data.constructor() == node.constructor()
        ? match(node.fields(), data.fields(), scope)
        : Optional.empty();
  }
}
