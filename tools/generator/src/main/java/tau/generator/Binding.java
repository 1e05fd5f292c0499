package tau.generator;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.syntax.Exp;
import tau.types.Type;

/**
 * A name that generated code may use.
 *
 * @param generics the variables of its type that each use may choose
 * @param descent in a recursive function's own body, the first argument that brings its end nearer
 */
record Binding(String name, Role role, Type type, List<Type> generics, @Nullable Exp descent) {
  enum Role {
    CONSTANT,
    VARIABLE,
    FUNCTION,
    /** A recursive function that counts its first argument down, so that must be small. */
    COUNTDOWN,
    /** A recursive function that takes its first argument apart. */
    TRAVERSAL,
    OPERATOR,
    CONSTRUCTOR,
    PRELUDE
  }

  Binding(String name, Role role, Type type) {
    this(name, role, type, List.of(), null);
  }

  Binding(String name, Role role, Type type, List<Type> generics) {
    this(name, role, type, generics, null);
  }

  boolean isValue() {
    return role == Role.CONSTANT || role == Role.VARIABLE;
  }

  /** This function as its own body sees it: at one type, and with a given first argument. */
  Binding descendingBy(Exp argument) {
    return new Binding(name, role, type, List.of(), argument);
  }
}
