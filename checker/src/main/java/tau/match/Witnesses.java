package tau.match;

import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.typed.Constants;
import tau.typed.TypedPattern;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.Type;
import tau.util.Lists;

/** Finds and writes the values that messages about a match show. */
final class Witnesses {
  private Witnesses() {}

  /**
   * The first constructor or simple literal that is of the type of those {@code taken}, but not
   * among them.
   */
  static Object otherThan(Set<Object> taken) {
    Object first = taken.iterator().next();
    Type type =
        first instanceof Constructor constructor
            ? constructor.owner().of()
            : Constants.typeOf(first);
    for (int i = 0; ; i++) {
      Object candidate =
          switch (type.kind()) {
            case DATA -> type.constructor().constructors().get(i);
            case BOOL -> i > 0;
            case CHAR -> (char) ('a' + i);
            case STRING -> i == 0 ? "" : Integer.toString(i + 9, Character.MAX_RADIX);
            default -> Constants.widen(i, type.kind());
          };
      if (!taken.contains(candidate) || i > taken.size()) {
        return candidate;
      }
    }
  }

  /** The value at each place, with {@code _} where nothing is known. */
  static String spell(List<Place> places, Map<Place, Object> known) {
    return spell(places.stream().map(place -> pattern(place, known)).toList());
  }

  private static TypedPattern pattern(Place place, Map<Place, Object> known) {
    Object key = known.get(place);
    if (key instanceof Constructor constructor) {
      List<Place> fields = place.fields(constructor);
      return new TypedPattern.Con(constructor, Lists.map(fields, field -> pattern(field, known)));
    }
    return key == null ? new TypedPattern.Any() : new TypedPattern.Literal(key);
  }

  static String spell(List<TypedPattern> patterns) {
    return Lists.join(", ", patterns, pattern -> pattern.spell(Variable::name));
  }
}
