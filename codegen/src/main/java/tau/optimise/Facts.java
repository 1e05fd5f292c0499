package tau.optimise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.core.Expr;
import tau.syntax.Symbol;
import tau.typed.Effect;
import tau.typed.Variable;

/** What the rewrites know of the whole program, and the record of what they have done. */
final class Facts {
  /** The functions that are optimised already, and so are ready to be copied. */
  final Map<Symbol, Census> finished = new HashMap<>();

  /** What a call of each function may do. One that is missing may do anything. */
  final Map<Symbol, Set<Effect>> effects = new HashMap<>();

  /** The global {@code val}s whose value is a constant. */
  final Map<Variable, Expr.Const> constants = new HashMap<>();

  /** The functions into which nothing may be copied. */
  final Set<Symbol> keptSmall = new HashSet<>();

  final List<Remark> remarks = new ArrayList<>();
}
