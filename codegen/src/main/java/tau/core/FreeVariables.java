package tau.core;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import tau.typed.Variable;

/** Finds the locals that an expression uses but does not bind. */
public final class FreeVariables extends ExprWalker {
  private final Set<Variable> bound = new HashSet<>();
  private final Set<Variable> free = new LinkedHashSet<>();

  private FreeVariables() {}

  /** In the order of their first use. */
  public static Set<Variable> of(Expr expr) {
    FreeVariables search = new FreeVariables();
    search.walk(expr);
    return search.free;
  }

  @Override
  protected void bind(Variable variable) {
    bound.add(variable);
  }

  @Override
  protected void use(Variable variable) {
    if (!variable.isGlobal() && !bound.contains(variable)) {
      free.add(variable);
    }
  }
}
