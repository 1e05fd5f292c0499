package tau.optimise;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.Label;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.util.Lists;

/**
 * Tail recursion modulo cons: makes a loop of recursion in a constructor's last field, as in {@code
 * f(x) :: map(xs, f)}. Each cell is built with that field empty, and the next round fills it in.
 * The loop carries the first cell, which is the result, and the last.
 */
final class ConsLoops extends LoopMaker {
  private final Variable first;
  private final Variable last;

  ConsLoops(Census census) {
    super("recursion to loop", census);
    first = Variable.temporary("first", result);
    last = Variable.temporary("last", result);
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    Constructor link = link(function.body());
    if (link == null || !(Exprs.placeholder(result) instanceof Expr.Construct empty)) {
      return function;
    }
    changed(
        function.symbol().span(), function.symbol().writtenName() + " builds its result forwards");
    Label start = start(List.of(first, last));
    Expr body = Tails.map(function.body(), result, tail -> step(tail, start, link, empty));
    return loop(start, List.of(empty, empty), body);
  }

  /** The one constructor that every recursive call but a tail call is in, or null. */
  private @Nullable Constructor link(Expr body) {
    Set<Constructor> links = new HashSet<>();
    int calls = 0;
    for (Expr tail : Tails.of(body)) {
      if (isCell(tail)) {
        links.add(((Expr.Construct) tail).constructor());
      }
      calls += isCell(tail) || isSelfCall(tail) ? 1 : 0;
    }
    return links.size() == 1 && calls == census.selfCalls().size() ? links.iterator().next() : null;
  }

  private boolean isCell(Expr tail) {
    return tail instanceof Expr.Construct cell
        && !cell.fields().isEmpty()
        && isSelfCall(Lists.last(cell.fields()));
  }

  private Expr step(Expr tail, Label start, Constructor link, Expr.Construct empty) {
    if (isSelfCall(tail)) {
      return again(start, (Expr.Call) tail, Expr.gets(List.of(first, last)));
    }
    if (tail instanceof Expr.Construct end && end.constructor() == empty.constructor()) {
      return Expr.get(first);
    }
    Variable next = Variable.temporary("cell", result);
    int hole = link.arity() - 1;
    Expr whole = Expr.link(link, Expr.get(first), Expr.get(last), Expr.get(next));
    if (!isCell(tail)) {
      return Expr.let(next, tail, whole);
    }
    List<Expr> fields = ((Expr.Construct) tail).fields();
    Expr cell =
        new Expr.Construct(tail.span(), result, link, Exprs.splice(fields, hole, List.of(empty)));
    return Expr.let(
        next, cell, again(start, (Expr.Call) fields.get(hole), List.of(whole, Expr.get(next))));
  }
}
