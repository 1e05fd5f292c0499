package tau.optimise;

import tau.core.Expr;

/** A rewrite that copies code, and so has to keep the function within bounds. */
abstract class Growth extends Rewrite {
  /** In nodes, of some three bytes each. HotSpot never compiles a method over 8,000 bytes. */
  static final int MAX_SIZE = 1000;

  /** The most that is worth copying when the copy will improve. */
  static final int LARGE = 250;

  private int room;

  Growth(String rule, Census census) {
    super(rule, census);
    room =
        facts.keptSmall.contains(census.function.symbol())
            ? -1
            : Math.max(0, MAX_SIZE - census.size());
  }

  /** Takes room for a copy, if there is any. */
  final boolean makeRoom(int nodes) {
    if (nodes > room) {
      return false;
    }
    room -= nodes;
    return true;
  }

  final boolean isKnownFunction(Expr value) {
    Expr definition = census.definition(value);
    return definition instanceof Expr.Lambda || definition instanceof Expr.Closure;
  }
}
