package tau.typed;

import java.util.List;
import tau.syntax.Symbol;
import tau.types.Type;

/** A {@code fun}. Its clauses have become one match, and its type may hold generic variables. */
public record Function(Symbol symbol, List<Variable> params, Type result, Term body) {
  public Type type() {
    return Type.function(Variable.typesOf(params), result);
  }
}
