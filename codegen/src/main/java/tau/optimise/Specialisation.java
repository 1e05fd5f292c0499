package tau.optimise;

import java.util.ArrayList;
import java.util.List;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.source.Span;
import tau.typed.Variable;
import tau.types.Type;
import tau.util.Lists;

/**
 * Gives a recursive function that is passed a known function a local copy that is closed over it,
 * so that Inlining can reach the calls: {@code walk(tree, f)} becomes <code>{ fun walk(tree) = ...;
 * walk(tree) }</code>.
 */
final class Specialisation extends Growth {
  Specialisation(Census census) {
    super("specialisation", census);
  }

  @Override
  public Expr visit(Expr.Call node) {
    Census callee = facts.finished.get(node.function());
    List<Integer> fixed = callee == null ? List.of() : fixedPlaces(node, callee);
    if (callee == null || fixed.isEmpty() || !makeRoom(callee.size())) {
      return super.visit(node);
    }
    changed(
        node.span(),
        node.function().writtenName() + " gets a copy for the function that it is given");
    CoreFunction function = callee.function;
    List<Variable> outer = Exprs.copies(function.params());
    fixed.forEach(place -> outer.set(place, function.params().get(place)));
    List<Variable> params = without(fixed, function.params());
    Type type = Type.function(Variable.typesOf(params), function.result());
    Variable local = Variable.temporary(function.symbol().writtenName(), type);
    Expr body = callingLocally(function, local, fixed);
    Expr start =
        new Expr.Apply(Span.NONE, node.type(), Expr.get(local), Expr.gets(without(fixed, outer)));
    Expr wrapper = Expr.let(local, new Expr.Lambda(Span.NONE, type, params, body), start);
    return Copier.inline(outer, wrapper, operands(node.arguments()), node.span());
  }

  /** The arguments that are known functions, and that every recursive call passes on unchanged. */
  private List<Integer> fixedPlaces(Expr.Call call, Census callee) {
    List<Integer> places = new ArrayList<>();
    for (int i = 0; i < call.arguments().size(); i++) {
      if (isKnownFunction(call.arguments().get(i))
          && callee.size() <= LARGE
          && passesOn(callee, i)) {
        places.add(i);
      }
    }
    return places;
  }

  private static boolean passesOn(Census callee, int place) {
    Variable param = callee.function.params().get(place);
    List<Expr.Call> calls = callee.selfCalls();
    return !calls.isEmpty() && Lists.all(calls, call -> call.arguments().get(place).reads(param));
  }

  /** The body, with each call of the function going to the local, less the fixed arguments. */
  static Expr callingLocally(CoreFunction function, Variable local, List<Integer> fixed) {
    return new ExprRewriter() {
      @Override
      public Expr visit(Expr.Call call) {
        if (call.function() != function.symbol()) {
          return super.visit(call);
        }
        List<Expr> arguments = operands(without(fixed, call.arguments()));
        return new Expr.Apply(call.span(), call.type(), Expr.get(local), arguments);
      }
    }.rewrite(function.body());
  }

  private static <T> List<T> without(List<Integer> places, List<T> items) {
    List<T> rest = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (!places.contains(i)) {
        rest.add(items.get(i));
      }
    }
    return rest;
  }
}
