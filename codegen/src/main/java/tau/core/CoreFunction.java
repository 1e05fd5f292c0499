package tau.core;

import java.util.List;
import tau.syntax.Symbol;
import tau.typed.Variable;
import tau.types.Type;

/** A top-level function at one type. No two symbols of a program have the same name. */
public record CoreFunction(
    Symbol symbol, Role role, List<Variable> params, Type result, Expr body) {
  public enum Role {
    /** Called from outside the program, by its own name. */
    EXPORTED,
    /** Assigns the globals, before anything else runs. */
    INITIALISER,
    INTERNAL
  }

  public Type type() {
    return Type.function(Variable.typesOf(params), result);
  }

  /** A line to stand above its code. */
  public String title() {
    return role == Role.INITIALISER ? "Initialises the globals" : symbol.name() + " : " + type();
  }

  public CoreFunction with(Expr newBody) {
    return with(params, newBody);
  }

  public CoreFunction with(List<Variable> newParams, Expr newBody) {
    return new CoreFunction(symbol, role, newParams, result, newBody);
  }
}
