package tau.interpreter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Function;
import tau.typed.Term;
import tau.typed.Variable;

/**
 * A function value: its code, and the scope in which that was written.
 *
 * @param self the name of a {@code fun}; an {@code fn} has none
 */
record Closure(@Nullable Symbol self, List<Variable> params, Term body, Scope scope) {
  /** A self tail call, which a body returns in place of a value so that the caller can loop. */
  record TailCall(List<Object> arguments) {}

  static Closure of(Function function, Scope scope) {
    return new Closure(function.symbol(), function.params(), function.body(), scope);
  }

  Object call(List<Object> arguments, Span calledAt, RunState state) {
    state.enter(self == null ? "fn" : self.name(), calledAt);
    Object result = new TailCall(arguments);
    while (result instanceof TailCall next) {
      state.spend(1);
      Scope inside = scope;
      for (int i = 0; i < params.size(); i++) {
        inside = inside.with(params.get(i), next.arguments().get(i));
      }
      try {
        result = body.accept(new Evaluator(state, inside, self, true));
      } catch (Jump.Return leaving) {
        result = leaving.value();
      }
    }
    state.leave();
    return result;
  }
}
