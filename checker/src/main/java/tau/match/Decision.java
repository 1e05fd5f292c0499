package tau.match;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A decision tree, which finds the first case that matches and tests no place twice. */
public sealed interface Decision {
  /** No case matches. */
  record Miss() implements Decision {}

  /**
   * The patterns of the case at {@code index} match.
   *
   * @param otherwise where to go on if the case has a guard and it is false
   */
  record Hit(int index, @Nullable Decision otherwise) implements Decision {}

  /**
   * Tests one place.
   *
   * @param branches by Constructor, or by the value of a literal, in the order first written
   * @param otherwise for all other values; null if there are none
   */
  record Test(Place place, Map<Object, Decision> branches, @Nullable Decision otherwise)
      implements Decision {}
}
