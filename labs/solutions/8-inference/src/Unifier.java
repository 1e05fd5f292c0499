import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps all that has been found out about the unknown types. */
final class Unifier {
  private final Map<Type, Type> solutions = new HashMap<>();

  /** The names of the types that an unknown may become. One with no entry may become any. */
  private final Map<Type, List<String>> limits = new HashMap<>();

  private int count;

  Type fresh() {
    return Type.named("?" + ++count);
  }

  /** A new unknown with the same limit as this one. */
  Type copy(Type unknown) {
    Type copy = fresh();
    if (limits.containsKey(unknown)) limits.put(copy, limits.get(unknown));
    return copy;
  }

  /** The type, with each solved unknown replaced by its solution. */
  Type resolve(Type type) {
    return type.substitute(u -> solutions.containsKey(u) ? resolve(solutions.get(u)) : u);
  }

  /** Solves unknowns so that the two types are equal, and says whether that was possible. */
  boolean unify(Type left, Type right) {
    Type a = resolve(left);
    Type b = resolve(right);
    if (a.equals(b)) return true;
    if (a.isUnknown()) return solve(a, b);
    if (b.isUnknown()) return solve(b, a);
    if (!a.name().equals(b.name()) || a.parts().size() != b.parts().size()) return false;
    for (int i = 0; i < a.parts().size(); i++) {
      if (!unify(a.parts().get(i), b.parts().get(i))) return false;
    }
    return true;
  }

  private boolean solve(Type unknown, Type solution) {
    if (solution.unknowns().anyMatch(unknown::equals)) return false; // the occurs check
    if (limits.containsKey(unknown) && !limit(solution, limits.get(unknown))) return false;
    solutions.put(unknown, solution);
    return true;
  }

  /** Says whether a type can have one of these names. If it is unknown, from now on it must. */
  boolean limit(Type type, List<String> names) {
    Type known = resolve(type);
    if (!known.isUnknown()) return names.contains(known.name());
    List<String> both = limits.getOrDefault(known, names).stream().filter(names::contains).toList();
    limits.put(known, both);
    return !both.isEmpty();
  }

  /** The type for an unknown that nothing has decided: Int, or else the first that it may be. */
  Type byDefault(Type unknown) {
    return limits.containsKey(unknown) ? Type.named(limits.get(unknown).get(0)) : Type.INT;
  }
}
