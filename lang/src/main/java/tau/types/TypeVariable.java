package tau.types;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.source.Span;
import tau.util.Lists;

/** An unknown type, which unification may solve, or a parameter of a generic type. */
public final class TypeVariable implements Type {
  private static final int GENERIC = Integer.MAX_VALUE;

  /** The classes that it must belong to, each with the code that needs it. */
  final Map<TypeClass, Span> classes = new EnumMap<>(TypeClass.class);

  /** How many {@code fun}s enclose the outermost place that mentions it. */
  int level;

  @Nullable Type solution;

  TypeVariable(int level) {
    this.level = level;
  }

  public static TypeVariable generic(TypeClass... classes) {
    TypeVariable variable = new TypeVariable(GENERIC);
    for (TypeClass needed : classes) {
      variable.classes.put(needed, Span.NONE);
    }
    return variable;
  }

  public boolean isGeneric() {
    return level == GENERIC;
  }

  void generalise() {
    level = GENERIC;
  }

  /** What it is if nothing decides: the first of Int and String that fits its classes. */
  public Type fallback() {
    return canBe(Type.INT) ? Type.INT : Type.STRING;
  }

  /** Whether a scalar type is in all its classes. */
  public boolean canBe(Type scalar) {
    return Lists.all(classes.keySet(), needed -> needed.admits(scalar));
  }

  @Override
  public Type resolved() {
    if (solution == null) {
      return this;
    }
    solution = solution.resolved();
    return solution;
  }

  @Override
  public TypeConstructor constructor() {
    return solution == null ? DataTypes.UNKNOWN : resolved().constructor();
  }

  @Override
  public List<Type> arguments() {
    return solution == null ? List.of() : resolved().arguments();
  }

  @Override
  public Span origin() {
    return solution == null ? Span.NONE : resolved().origin();
  }

  @Override
  public Type from(Span origin) {
    return solution == null ? this : resolved().from(origin);
  }

  @Override
  public String toString() {
    return new TypePrinter().print(this);
  }
}
