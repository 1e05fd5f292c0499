package tau.optimise;

import java.util.List;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.source.Span;
import tau.typed.Effect;
import tau.typed.Primitive;
import tau.typed.Variable;
import tau.types.Kind;
import tau.types.Type;

/**
 * Has a recursion under {@code ++} write into one buffer, where each level would copy the text of
 * those below: {@code f(l) ++ s ++ f(r)} becomes <code>{ Write(l); addText(out, s); Write(r) }
 * </code>.
 */
final class TextRecursion extends Rewrite {
  private final Variable out = Variable.temporary("out", Type.BUFFER);
  private final Variable write;
  private int callsLeft;
  private boolean jumpsAway;

  TextRecursion(Census census) {
    super("text buffer", census);
    List<Type> params = Variable.typesOf(census.function.params());
    write = Variable.temporary("Write", Type.function(params, Type.UNIT));
    callsLeft = census.selfCalls().size();
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    if (function.result().kind() != Kind.STRING
        || callsLeft == 0
        || census.size() > Growth.MAX_SIZE) {
      return function;
    }
    Expr body = written(function.body());
    if (callsLeft > 0 || jumpsAway) {
      return function;
    }
    changed(function.symbol().span(), function.symbol().writtenName() + " writes into one buffer");
    List<Variable> params = Exprs.copies(function.params());
    Expr worker = new Expr.Lambda(Span.NONE, write.type(), function.params(), body);
    Expr start = new Expr.Apply(Span.HIDDEN, Type.UNIT, Expr.get(write), Exprs.gets(params));
    Expr work = Expr.let(write, worker, Exprs.then(start, Exprs.contents(out)));
    return function.with(params, Expr.let(out, Exprs.newBuffer(), work));
  }

  /** Code that adds the value of a text to the buffer. */
  private Expr written(Expr text) {
    return Tails.map(
        text,
        Type.UNIT,
        tail -> {
          if (tail instanceof Expr.Call call && call.function() == census.function.symbol()) {
            callsLeft--;
            return new Expr.Apply(call.span(), Type.UNIT, Expr.get(write), call.arguments());
          }
          if (tail instanceof Expr.Operation both && both.primitive() == Primitive.APPEND) {
            Expr right = both.operands().get(1);
            jumpsAway |= effectsOf(right).contains(Effect.JUMPS);
            return Exprs.then(written(both.operands().get(0)), written(right));
          }
          return Exprs.addText(out, tail);
        });
  }
}
