package tau.optimise;

import java.util.List;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.Label;
import tau.core.Renamer;
import tau.lower.TailCalls;
import tau.source.Span;
import tau.typed.Primitive;
import tau.typed.Variable;
import tau.types.Type;
import tau.util.Lists;

/** A rewrite that turns a function's recursion into a loop with some extra parameters. */
abstract class LoopMaker extends Rewrite {
  final Type result;

  LoopMaker(String rule, Census census) {
    super(rule, census);
    result = census.function.result();
  }

  /** Makes loops of as much of a function's recursion as can be. */
  static Census makeLoops(Census function) {
    if (function.selfCalls().isEmpty()) {
      return function;
    }
    Census looped = function;
    if (!function.hasReturn() && function.size() <= Growth.MAX_SIZE) {
      looped = new Accumulation(looped, Primitive.ADD).run();
      looped = looped != function ? looped : new Accumulation(looped, Primitive.MULTIPLY).run();
      looped = new ConsLoops(looped).run();
    }
    return ofTailCalls(looped);
  }

  static Census ofTailCalls(Census function) {
    CoreFunction looped = TailCalls.toLoop(function.function);
    return looped.body() == function.function.body()
        ? function
        : Census.of(new Renamer().rewrite(looped), function.facts);
  }

  final boolean isSelfCall(Expr expr) {
    return expr instanceof Expr.Call call && call.function() == census.function.symbol();
  }

  /** The function's parameters become the loop's. */
  final Label start(List<Variable> extra) {
    return new Label(TailCalls.LABEL, Lists.concat(census.function.params(), extra));
  }

  final Expr again(Label start, Expr.Call call, List<Expr> extra) {
    return new Expr.Jump(call.span(), result, start, Lists.concat(call.arguments(), extra));
  }

  final CoreFunction loop(Label start, List<Expr> extra, Expr body) {
    List<Variable> params = Exprs.copies(census.function.params());
    List<Expr> initial = Lists.concat(Expr.gets(params), extra);
    return census.function.with(params, new Expr.Loop(Span.NONE, result, start, initial, body));
  }
}
