package tau.typed;

import java.util.ArrayList;
import java.util.List;
import tau.source.Span;
import tau.types.Type;
import tau.util.Lists;

/** A parameter, a local or a global. Two variables are the same only if they are one object. */
public final class Variable {
  private final String name;
  private final Type type;
  private final Span span;
  private final boolean mutable;
  private final boolean global;

  public Variable(String name, Type type, Span span, boolean mutable, boolean global) {
    this.name = name;
    this.type = type;
    this.span = span;
    this.mutable = mutable;
    this.global = global;
  }

  /** A local constant that the compiler makes up. */
  public static Variable temporary(String name, Type type) {
    return new Variable(name, type, Span.NONE, false, false);
  }

  public static List<Type> typesOf(List<Variable> variables) {
    return Lists.map(variables, Variable::type);
  }

  /** Temporaries called {@code x1}, {@code x2} and so on. */
  public static List<Variable> numbered(String prefix, List<Type> types) {
    List<Variable> variables = new ArrayList<>();
    for (Type type : types) {
      variables.add(temporary(prefix + (variables.size() + 1), type));
    }
    return variables;
  }

  /** A new variable like this one. */
  public Variable copy(Type newType) {
    return new Variable(name, newType, span, mutable, global);
  }

  public String name() {
    return name;
  }

  public Type type() {
    return type;
  }

  public Span span() {
    return span;
  }

  public boolean isMutable() {
    return mutable;
  }

  public boolean isGlobal() {
    return global;
  }

  @Override
  public String toString() {
    return name;
  }
}
