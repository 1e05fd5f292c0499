package tau.types;

import java.util.List;
import tau.source.Span;

/** A type constructor with its arguments. Equality ignores the origin. */
record Applied(TypeConstructor constructor, List<Type> arguments, Span origin) implements Type {
  @Override
  public Type resolved() {
    return this;
  }

  @Override
  public Type from(Span place) {
    return origin.isUsers() ? this : new Applied(constructor, arguments, place);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Applied type
        && constructor == type.constructor
        && arguments.equals(type.arguments);
  }

  @Override
  public int hashCode() {
    return 37 * arguments.hashCode() + constructor.name().hashCode();
  }

  @Override
  public String toString() {
    return new TypePrinter().print(this);
  }
}
