package tau.typed;

import java.util.EnumSet;
import java.util.Set;
import tau.util.Lists;

/** Something that code may do besides giving a value. Code with no effect may go anywhere. */
public enum Effect {
  /** Its value depends on when it runs: it reads a {@code var} or an array, or makes a new one. */
  READS,
  WRITES,
  /** Input or output. */
  TALKS,
  /** Ends the program. */
  FAILS,
  /** May never end. */
  LOOPS,
  /** Leaves by a jump or a return. */
  JUMPS,
  /** Fills in a list cell that nothing else can see yet. */
  BUILDS;

  /** Whether code with these effects may be left out when its value is not needed. */
  public static boolean canDrop(Set<Effect> effects) {
    return EnumSet.of(READS).containsAll(effects);
  }

  /** Whether code with these effects, having run once, would only give the same value again. */
  public static boolean canShare(Set<Effect> effects) {
    return EnumSet.of(FAILS, LOOPS).containsAll(effects);
  }

  /** Whether two pieces of code may run in either order. */
  public static boolean canSwap(Set<Effect> these, Set<Effect> those) {
    return Lists.all(
        these, one -> !Lists.any(those, two -> one.precludes(two) || two.precludes(one)));
  }

  /** Nobody sees what a failed program had written to memory, so that order is free. */
  private boolean precludes(Effect other) {
    return switch (this) {
      case WRITES -> other == READS || other == WRITES;
      case TALKS -> other == TALKS || other == FAILS || other == LOOPS;
      case FAILS -> other == FAILS || other == LOOPS;
      case JUMPS -> other != READS;
      case READS, LOOPS, BUILDS -> false;
    };
  }
}
