package tau.types;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.source.Span;
import tau.types.Mismatch.Need;
import tau.util.Lists;

/**
 * Makes type variables and solves them: the core of Hindley-Milner inference.
 *
 * <p>Each variable has a level, the depth of {@code fun}s at which it was made. Unification lowers
 * levels, so a variable that is still deeper than a finished function occurs nowhere outside it,
 * and can be generalised without a search of the environment.
 */
public final class Unifier {
  private final List<TypeVariable> made = new ArrayList<>();

  public TypeVariable fresh(int level) {
    TypeVariable variable = new TypeVariable(level);
    made.add(variable);
    return variable;
  }

  public void unify(Type expected, Type found) throws Mismatch {
    unify(expected.resolved(), found.resolved(), 0);
  }

  @SuppressWarnings("ReferenceEquality") // A variable is equal only to itself.
  private int unify(Type expected, Type found, int partsSoFar) throws Mismatch {
    int parts = TypeTooLarge.count(partsSoFar);
    if (expected == found) {
      return parts;
    }
    if (found instanceof TypeVariable variable) {
      solve(variable, expected);
    } else if (expected instanceof TypeVariable variable) {
      solve(variable, found);
    } else if (expected.isError() || found.isError()) {
      for (TypeVariable part : Substitution.variablesOf(found.isError() ? expected : found)) {
        part.solution = Type.ERROR;
      }
    } else if (expected.constructor() != found.constructor()
        || expected.arguments().size() != found.arguments().size()) {
      throw new Mismatch(expected, found, null);
    } else {
      for (int i = 0; i < found.arguments().size(); i++) {
        Type wanted = expected.arguments().get(i).resolved();
        parts = unify(wanted, found.arguments().get(i).resolved(), parts);
      }
    }
    return parts;
  }

  private void solve(TypeVariable variable, Type type) throws Mismatch {
    for (TypeVariable inner : Substitution.variablesOf(type)) {
      if (inner == variable) {
        throw new Mismatch(variable, type, null);
      }
      inner.level = Math.min(inner.level, variable.level);
    }
    for (Map.Entry<TypeClass, Span> need : variable.classes.entrySet()) {
      require(type, need.getKey(), need.getValue());
    }
    variable.solution = type;
  }

  /** Withdraws what was inferred for a variable, after a use has contradicted it. */
  public void retract(Type type) {
    if (type instanceof TypeVariable variable && !variable.isGeneric()) {
      variable.solution = Type.ERROR;
    }
  }

  /** Limits a type to a class, because of the code at {@code by}. */
  public void require(Type type, TypeClass needed, Span by) throws Mismatch {
    if (type.resolved() instanceof TypeVariable variable) {
      if (!Lists.all(variable.classes.keySet(), needed::overlaps)) {
        throw new Mismatch(type, type, new Need(needed, by));
      }
      variable.classes.putIfAbsent(needed, by);
    } else if (!needed.admits(type) && !type.isError()) {
      throw new Mismatch(type, type, new Need(needed, by));
    } else if (needed == TypeClass.COMPARABLE && !type.kind().isScalar()) {
      requireComparableParts(type, by, new HashSet<>());
    }
  }

  /** Walks the fields of each instance once. Instances are finite, since none may grow. */
  private void requireComparableParts(Type type, Span by, Set<Type> seen) throws Mismatch {
    if (type.kind() == Kind.ARRAY) {
      requireComparableParts(type.item(), by, seen);
    } else if (type.kind() != Kind.DATA || type.constructor().isOpaque()) {
      if (type.kind() != Kind.UNIT) {
        require(type, TypeClass.COMPARABLE, by);
      }
    } else if (seen.add(new Substitution().apply(type))) {
      TypeTooLarge.count(seen.size());
      for (Constructor constructor : type.constructor().constructors()) {
        for (Type field : constructor.fieldsIn(type)) {
          requireComparableParts(field, by, seen);
        }
      }
    }
  }

  /** Makes generic each variable of the type that is deeper than {@code level}. */
  public void generalise(Type type, int level) {
    for (TypeVariable variable : Substitution.variablesOf(type)) {
      if (variable.level > level) {
        variable.generalise();
      }
    }
  }

  /** Copies a type for one use, with a fresh variable for each generic one. */
  public Type instantiate(Type type, int level, Span use) {
    Substitution freshening =
        new Substitution() {
          @Override
          protected Type missing(TypeVariable variable) {
            if (!variable.isGeneric()) {
              return variable;
            }
            TypeVariable copy = fresh(level);
            for (Map.Entry<TypeClass, Span> need : variable.classes.entrySet()) {
              copy.classes.put(need.getKey(), need.getValue().isUsers() ? need.getValue() : use);
            }
            put(variable, copy);
            return copy;
          }
        };
    return freshening.apply(type);
  }

  /** Settles the undecided variables of a type as in one of its instances. */
  public void decideAs(Type type, Type instance) {
    Substitution decided = new Substitution();
    decided.match(type, instance);
    for (TypeVariable variable : Substitution.variablesOf(type)) {
      if (!variable.isGeneric()) {
        variable.solution = decided.apply(variable);
      }
    }
  }

  /** Settles every variable that nothing has decided. */
  public void applyDefaults() {
    for (TypeVariable variable : made) {
      if (variable.solution == null && !variable.isGeneric()) {
        variable.solution = variable.fallback().from(Defaults.ORIGIN);
      }
    }
    made.clear();
  }
}
