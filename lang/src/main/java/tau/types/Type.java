package tau.types;

import java.util.List;
import tau.source.Span;
import tau.util.Lists;

/** A type constructor applied to types, or a variable. Every method looks through solved ones. */
public sealed interface Type permits Applied, TypeVariable {
  Type INT = new TypeConstructor("Int", Kind.INT, 0).of();
  Type LONG = new TypeConstructor("Long", Kind.LONG, 0).of();
  Type DOUBLE = new TypeConstructor("Double", Kind.DOUBLE, 0).of();
  Type NUM = new TypeConstructor("Num", Kind.NUM, 0).of();
  Type BOOL = new TypeConstructor("Bool", Kind.BOOL, 0).of();
  Type CHAR = new TypeConstructor("Char", Kind.CHAR, 0).of();
  Type STRING = new TypeConstructor("String", Kind.STRING, 0).of();
  Type UNIT = new TypeConstructor("Unit", Kind.UNIT, 0).of();
  Type BUFFER = new TypeConstructor("Buffer", Kind.BUFFER, 0).of();

  /** The type of code with a mistake. It unifies with every type, so no second error follows. */
  Type ERROR = new TypeConstructor("?", Kind.DATA, 0).of();

  static Type function(List<Type> params, Type result) {
    return DataTypes.FUNCTION.of(Lists.concat(params, List.of(result)));
  }

  static Type tuple(List<Type> items) {
    return DataTypes.tuple(items.size()).of(items);
  }

  static Type list(Type item) {
    return DataTypes.LIST.of(item);
  }

  static Type array(Type item) {
    return DataTypes.ARRAY.of(item);
  }

  /** This type, or what this variable was solved as. */
  Type resolved();

  TypeConstructor constructor();

  List<Type> arguments();

  /** The source text that decided this type, for error messages. */
  Span origin();

  /** The same type, with an origin if it had none. */
  Type from(Span origin);

  default Kind kind() {
    return constructor().kind();
  }

  default boolean isError() {
    return constructor() == ERROR.constructor();
  }

  /** The item type of a list or an array. */
  default Type item() {
    return isError() ? ERROR : arguments().get(0);
  }

  /** The parameters of a function type. */
  default List<Type> params() {
    return arguments().subList(0, arguments().size() - 1);
  }

  /** The result of a function type. */
  default Type result() {
    return isError() ? ERROR : Lists.last(arguments());
  }
}
