package tau.optimise;

import java.util.List;
import java.util.Set;
import tau.core.Expr;
import tau.core.Label;
import tau.source.Span;
import tau.typed.Constants;
import tau.typed.Effect;
import tau.typed.Primitive;
import tau.typed.Variable;
import tau.types.DataTypes;
import tau.types.Kind;
import tau.types.Type;

/**
 * Deforestation: makes a loop that walks a new list compute the items itself, so that the list is
 * never built. The producer's work is then interleaved with the loop's, so their effects must be
 * free to swap.
 */
final class Fusion extends Rewrite {
  Fusion(Census census) {
    super("fusion", census);
  }

  @Override
  public Expr visit(Expr.Loop node) {
    ListWalk walk = ListWalk.of(node);
    ListProducer producer = walk == null ? null : ListProducer.of(walk.list());
    if (walk == null
        || producer == null
        || !walk.onlyWalks()
        || !canInterleave(walk, (Expr.Call) walk.list())) {
      return super.visit(node);
    }
    Expr.Call call = (Expr.Call) walk.list();
    changed(call.span(), "the list " + quote(call) + " is never built");
    Variable first = Variable.temporary("from", call.arguments().get(0).type());
    Variable second = Variable.temporary("limit", call.arguments().get(1).type());
    List<Variable> names = Exprs.copies(node.label().params());
    List<Expr> initial = Exprs.splice(Expr.gets(names), walk.place(), List.of(Expr.get(first)));
    Variable cursor = Variable.temporary(producer == ListProducer.RANGE ? "i" : "xs", first.type());
    List<Variable> params = Exprs.splice(node.label().params(), walk.place(), List.of(cursor));
    Label label = new Label(node.label().name(), params);
    Expr body =
        producer == ListProducer.RANGE
            ? counting(walk, label, second)
            : walking(walk, label, call, second);
    return Expr.let(
        Exprs.splice(names, walk.place(), List.of(first, second)),
        Exprs.splice(node.initial(), walk.place(), call.arguments()),
        new Expr.Loop(node.span(), node.type(), label, initial, body));
  }

  /** A loop that may stop early would skip the producer's work on the later items. */
  private boolean canInterleave(ListWalk walk, Expr.Call call) {
    if (!ListProducer.callsBack(call)) {
      return true;
    }
    Set<Effect> producer = EffectAnalysis.ofCalling(call.arguments().get(1), census);
    Set<Effect> consumer = EffectAnalysis.ofRound(walk.loop().label(), walk.onItem(), census);
    List<Expr> initial = walk.loop().initial();
    for (Expr later : initial.subList(walk.place() + 1, initial.size())) {
      consumer.addAll(effectsOf(later));
    }
    boolean reachesEnd = Tails.of(walk.onItem()).isEmpty();
    return Effect.canSwap(producer, consumer) && (reachesEnd || Effect.canDrop(producer));
  }

  /** {@code if i < limit then (the round for i, and on to i + 1) else (the end)} */
  private static Expr counting(ListWalk walk, Label label, Variable limit) {
    Variable i = label.params().get(walk.place());
    Expr next = Expr.operation(Type.INT, Primitive.ADD, Expr.get(i), Exprs.constant(Span.NONE, 1));
    Expr more = Expr.operation(Type.BOOL, Primitive.LESS, Expr.get(i), Expr.get(limit));
    return Exprs.choose(more, walk.round(label, i, next), walk.atEnd());
  }

  /** Walks the producer's own list: the round is for {@code f(x)}, or for x if {@code f(x)}. */
  private static Expr walking(ListWalk walk, Label label, Expr.Call call, Variable function) {
    Variable source = label.params().get(walk.place());
    List<Expr> cell = Exprs.fields(source, DataTypes.CONS);
    Variable item = Variable.temporary("item", call.type().item());
    Expr round = walk.round(label, item, cell.get(1));
    Type result = function.type().result();
    Expr applied = new Expr.Apply(call.span(), result, Expr.get(function), List.of(cell.get(0)));
    if (ListProducer.of(call) == ListProducer.MAP) {
      round = Expr.let(item, applied, round);
    } else {
      List<Expr> next = Exprs.splice(Expr.gets(label.params()), walk.place(), List.of(cell.get(1)));
      Expr skip = new Expr.Jump(Span.NONE, round.type(), label, next);
      round = Exprs.choose(isTrue(applied), Expr.let(item, cell.get(0), round), skip);
    }
    List<Expr.Case> atEnd = List.of(new Expr.Case(DataTypes.NIL.tag(), walk.atEnd()));
    return new Expr.Switch(Span.NONE, round.type(), Expr.get(source), atEnd, round);
  }

  /** A condition as a Bool: a number is true unless it is zero. */
  private static Expr isTrue(Expr condition) {
    if (condition.type().kind() == Kind.BOOL) {
      return condition;
    }
    Expr zero = Exprs.constant(Span.NONE, Constants.widen(0, condition.type().kind()));
    return Expr.operation(Type.BOOL, Primitive.NOT_EQUAL, condition, zero);
  }
}
