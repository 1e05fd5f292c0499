package tau.types;

import java.util.ArrayList;
import java.util.List;
import tau.source.Span;
import tau.util.Lists;

/** The name in a type, such as {@code Int}, {@code List} or {@code Tree}, with its definition. */
public final class TypeConstructor {
  private final String name;
  private final Kind kind;
  private final List<TypeVariable> params = new ArrayList<>();
  private final List<Constructor> constructors = new ArrayList<>();
  private boolean opaque;

  public TypeConstructor(String name, Kind kind, int arity) {
    this.name = name;
    this.kind = kind;
    for (int i = 0; i < arity; i++) {
      params.add(TypeVariable.generic());
    }
  }

  /** Adds a constructor, whose field types may mention {@link #params} and this type itself. */
  public Constructor define(String constructor, List<Type> fields) {
    Constructor defined = new Constructor(this, constructors.size(), constructor, fields);
    constructors.add(defined);
    return defined;
  }

  /** Hides the constructors from comparison and from {@code show}, as the prelude's Map does. */
  public void makeOpaque() {
    opaque = true;
  }

  public boolean isOpaque() {
    return opaque;
  }

  public Type of(Type... arguments) {
    return of(List.of(arguments));
  }

  public Type of(List<? extends Type> arguments) {
    return new Applied(this, List.copyOf(arguments), Span.NONE);
  }

  public String name() {
    return name;
  }

  public Kind kind() {
    return kind;
  }

  public List<TypeVariable> params() {
    return params;
  }

  public List<Constructor> constructors() {
    return constructors;
  }

  /** Whether it is a data type none of whose constructors has a field. */
  public boolean isEnumeration() {
    return kind == Kind.DATA && Lists.all(constructors, each -> each.arity() == 0);
  }
}
