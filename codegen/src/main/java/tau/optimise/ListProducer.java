package tau.optimise;

import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.prelude.Prelude;

/** The prelude's functions that make a list an item at a time, which Fusion knows how to do too. */
enum ListProducer {
  RANGE,
  MAP,
  FILTER;

  /** The producer that an expression calls, if any. */
  static @Nullable ListProducer of(Expr expr) {
    if (!(expr instanceof Expr.Call call)) {
      return null;
    }
    return switch (Prelude.nameOf(call.function())) {
      case "range" -> RANGE;
      case "map" -> MAP;
      case "filter" -> FILTER;
      default -> null;
    };
  }

  /** Whether it is a producer whose second argument is a function. */
  static boolean callsBack(Expr.Call call) {
    return of(call) == MAP || of(call) == FILTER;
  }
}
