package tau.lower;

import java.util.ArrayList;
import java.util.List;
import tau.core.Expr;
import tau.core.Label;
import tau.prelude.Prelude;
import tau.source.Span;
import tau.typed.Primitive;
import tau.typed.Variable;
import tau.types.Type;

/**
 * Tau's {@code for} loops. An {@code each} or a {@code fold} that is given a {@code range} counts,
 * and builds no list: {@code For: if i < limit then { total := f(total, i); i := i + 1; goto For
 * }}.
 */
final class CountedLoops {
  private final List<Variable> names = new ArrayList<>();
  private final List<Expr> values = new ArrayList<>();

  private CountedLoops() {}

  /** The loop, if the call is one; else the call. */
  static Expr lower(Expr.Call call) {
    String name = Prelude.nameOf(call.function());
    return (name.equals("each") || name.equals("fold"))
            && call.arguments().get(0) instanceof Expr.Call range
            && Prelude.nameOf(range.function()).equals("range")
        ? new CountedLoops().loop(call, range.arguments().get(0), range.arguments().get(1))
        : call;
  }

  private Expr loop(Expr.Call call, Expr from, Expr to) {
    boolean folds = call.arguments().size() == 3;
    Expr first = named("from", from);
    Expr limit = named("limit", to);
    List<Expr> initial =
        folds ? List.of(named("start", call.arguments().get(1)), first) : List.of(first);
    Expr function = call.arguments().get(folds ? 2 : 1);
    // Closure conversion calls a function directly where it can see which one it is.
    boolean known = function instanceof Expr.Lambda || function instanceof Expr.Closure;
    function = known ? function : named("f", function);

    Variable total = Variable.temporary("total", call.type());
    Variable counter = Variable.temporary("i", Type.INT);
    Label label = new Label("For", folds ? List.of(total, counter) : List.of(counter));
    Expr i = Expr.get(counter);
    Expr next = Expr.operation(Type.INT, Primitive.ADD, i, new Expr.Const(Span.NONE, Type.INT, 1));
    List<Expr> arguments = folds ? List.of(Expr.get(total), i) : List.of(i);
    Expr step = new Expr.Apply(call.span(), function.type().result(), function, arguments);
    Expr again =
        new Expr.Jump(Span.NONE, call.type(), label, folds ? List.of(step, next) : List.of(next));
    Expr body =
        new Expr.If(
            call.span(),
            call.type(),
            Expr.operation(Type.BOOL, Primitive.LESS, i, limit),
            folds ? again : new Expr.Sequence(Span.NONE, call.type(), step, again),
            folds ? Expr.get(total) : Expr.unit());
    return Expr.let(names, values, new Expr.Loop(Span.NONE, call.type(), label, initial, body));
  }

  /** The arguments run once and in order, before the loop. */
  private Expr named(String name, Expr value) {
    if (value.isAtom()) {
      return value;
    }
    names.add(Variable.temporary(name, value.type()));
    values.add(value);
    return Expr.get(names.get(names.size() - 1));
  }
}
