package tau.types;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.util.Lists;

/** A map from type variables to types, which can be applied to a whole type. */
public class Substitution {
  private final Map<TypeVariable, Type> types = new LinkedHashMap<>();
  private int parts;

  public final void put(TypeVariable variable, Type type) {
    types.put(variable, type);
  }

  public final void putAll(Substitution other) {
    types.putAll(other.types);
  }

  /** Maps each new variable of a generic type to its part of an instance, and lists those parts. */
  public final List<Type> match(Type generic, Type instance) {
    List<Type> found = new ArrayList<>();
    match(generic, instance, found);
    return found;
  }

  private void match(Type generic, Type instance, List<Type> found) {
    if (generic.resolved() instanceof TypeVariable variable
        && types.putIfAbsent(variable, instance) == null) {
      found.add(instance);
    }
    for (int i = 0; i < generic.arguments().size(); i++) {
      match(generic.arguments().get(i), instance.arguments().get(i), found);
    }
  }

  /** What stands for a variable that is not in the map. */
  protected Type missing(TypeVariable variable) {
    return variable;
  }

  public final Type apply(Type type) {
    parts = 0;
    return copy(type);
  }

  private Type copy(Type type) {
    parts = TypeTooLarge.count(parts);
    if (type.resolved() instanceof TypeVariable variable) {
      Type known = types.get(variable);
      if (known == null) {
        return missing(variable);
      }
      parts = collect(known, new ArrayList<>(), parts - 1);
      return known;
    }
    if (type.arguments().isEmpty()) {
      return type.resolved();
    }
    return new Applied(type.constructor(), Lists.map(type.arguments(), this::copy), type.origin());
  }

  /** The unsolved variables of a type, from the left, each as often as it occurs. */
  public static List<TypeVariable> variablesOf(Type type) {
    List<TypeVariable> found = new ArrayList<>();
    collect(type, found, 0);
    return found;
  }

  private static int collect(Type type, List<TypeVariable> found, int partsSoFar) {
    int parts = TypeTooLarge.count(partsSoFar);
    if (type.resolved() instanceof TypeVariable variable) {
      found.add(variable);
    }
    for (Type argument : type.arguments()) {
      parts = collect(argument, found, parts);
    }
    return parts;
  }
}
