package tau.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.core.ExprWalker;
import tau.core.FreeVariables;
import tau.core.NameSupply;
import tau.syntax.Symbol;
import tau.typed.Variable;
import tau.util.Lists;

/**
 * Lifts every lambda to the top level, with its free variables as extra first parameters. A call of
 * a local function passes them directly; only a function that is used as a value becomes a closure,
 * an object that holds them.
 */
public final class ClosureConversion extends ExprRewriter {
  private record Lifted(Symbol symbol, List<Variable> captured) {
    Expr closure(Expr use) {
      return new Expr.Closure(use.span(), use.type(), symbol, Expr.gets(captured));
    }
  }

  private final NameSupply names;
  private final List<CoreFunction> functions = new ArrayList<>();
  private final Map<Variable, Lifted> localFunctions = new HashMap<>();
  private String enclosing = "";

  private ClosureConversion(NameSupply names) {
    this.names = names;
  }

  public static CoreProgram run(CoreProgram program) {
    ClosureConversion pass = new ClosureConversion(NameSupply.of(program));
    for (CoreFunction function : program.functions()) {
      int place = pass.functions.size();
      pass.enclosing = function.symbol().name();
      Expr body = function.body();
      if (ExprWalker.count(body, node -> node instanceof Expr.Lambda) > 0) {
        body = pass.rewrite(Cells.introduce(body));
      }
      pass.functions.add(place, function.with(body));
    }
    return program.with(pass.functions);
  }

  /** A lambda that uses a local function also captures all that the function captures. */
  private Lifted lift(Expr.Lambda lambda, @Nullable Variable self) {
    Set<Variable> captured = new LinkedHashSet<>();
    for (Variable free : FreeVariables.of(lambda)) {
      Lifted function = localFunctions.get(free);
      if (function != null) {
        captured.addAll(function.captured());
      } else if (free != self) {
        captured.add(free);
      }
    }
    String name = names.fresh(enclosing + (self == null ? "$fn" : suffix(self)));
    Symbol symbol = Symbol.function(name, lambda.span());
    Lifted lifted = new Lifted(symbol, List.copyOf(captured));
    if (self != null) {
      localFunctions.put(self, lifted);
    }
    List<Variable> params = Lists.concat(captured, lambda.params());
    Expr body = rewrite(lambda.body());
    functions.add(
        new CoreFunction(symbol, CoreFunction.Role.INTERNAL, params, lambda.type().result(), body));
    return lifted;
  }

  /** In the form that {@link Symbol#writtenName} reads back. */
  private static String suffix(Variable local) {
    boolean likeAType = local.span().isUsers() && !Character.isLowerCase(local.name().charAt(0));
    return (likeAType ? "$$" : "$") + local.name();
  }

  @Override
  public Expr visit(Expr.Lambda node) {
    return lift(node, null).closure(node);
  }

  @Override
  public Expr visit(Expr.Let node) {
    if (node.value() instanceof Expr.Lambda lambda && !node.variable().isMutable()) {
      lift(lambda, node.variable());
      return rewrite(node.body());
    }
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.Get node) {
    Lifted function = localFunctions.get(node.variable());
    return function == null ? node : function.closure(node);
  }

  /** A call of a known closure becomes a direct call of its function. */
  @Override
  public Expr visit(Expr.Apply node) {
    Expr.Apply call = (Expr.Apply) super.visit(node);
    if (call.function() instanceof Expr.Closure known) {
      List<Expr> arguments = Lists.concat(known.captured(), call.arguments());
      return new Expr.Call(call.span(), call.type(), known.function(), arguments);
    }
    return call;
  }
}
