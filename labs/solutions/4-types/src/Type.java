import java.util.List;
import java.util.stream.Stream;

/** A type is a name and its parts. The parts of a function type are its parameters and result. */
record Type(String name, List<Type> parts) {
  static final Type INT = named("Int");
  static final Type LONG = named("Long");
  static final Type DOUBLE = named("Double");
  static final Type BOOL = named("Bool");

  static Type named(String name, Type... parts) {
    return new Type(name, List.of(parts));
  }

  static Type function(List<Type> params, Type result) {
    return new Type("fn", Stream.concat(params.stream(), Stream.of(result)).toList());
  }

  List<Type> params() {
    return parts.subList(0, parts.size() - 1);
  }

  Type result() {
    return parts.get(parts.size() - 1);
  }

  @Override
  public String toString() {
    return parts.isEmpty() ? name : name + parts.toString().replace('[', '(').replace(']', ')');
  }
}
