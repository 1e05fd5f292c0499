package tau.optimise;

import java.util.ArrayList;
import java.util.List;
import tau.core.Expr;
import tau.core.Label;
import tau.core.Renamer;
import tau.source.Span;
import tau.typed.Effect;
import tau.typed.Variable;
import tau.types.Type;

/**
 * Replaces a loop over a short constant list, such as the eight neighbours of a square, with a copy
 * of its round for each item. The items then become constants in the code.
 */
final class ConstantLists extends Growth {
  private static final int MAX_ITEMS = 8;
  private static final int MAX_NODES = 50;

  ConstantLists(Census census) {
    super("unrolling", census);
  }

  @Override
  public Expr visit(Expr.Loop node) {
    ListWalk walk = ListWalk.of(node);
    List<Expr> items = walk == null ? List.of() : items(walk.list());
    if (walk == null
        || items.isEmpty()
        || items.size() > MAX_ITEMS
        || !canCopy(walk, items.size())) {
      return super.visit(node);
    }
    changed(walk.list().span(), "the loop over " + quote(walk.list()) + " is written out");
    Variable nothing = Variable.temporary("nothing", Type.UNIT);
    List<Variable> params = Exprs.splice(node.label().params(), walk.place(), List.of(nothing));
    List<Variable> carried = params;
    Expr code = walk.atEnd();
    for (int i = items.size() - 1; i >= 0; i--) {
      Label next = new Label("Next", carried);
      Variable item = Variable.temporary("item", items.get(i).type());
      carried = Exprs.copies(params);
      Expr round = Expr.let(item, items.get(i), walk.round(next, item, Expr.unit()));
      round = new Renamer().rewrite(Expr.let(params, Exprs.gets(carried), round));
      code = new Expr.Join(Span.NONE, node.type(), next, round, code);
    }
    return Expr.let(
        carried, Exprs.splice(node.initial(), walk.place(), List.of(Expr.unit())), code);
  }

  /** Outside its loop, a cell that is yet to be filled in would be taken for a known value. */
  private boolean canCopy(ListWalk walk, int times) {
    return walk.onlyWalks()
        && !effectsOf(walk.onItem()).contains(Effect.BUILDS)
        && makeRoom(times * census.of(walk.onItem()).size());
  }

  /** None unless the list is constant. */
  private List<Expr> items(Expr list) {
    Expr rest = census.definition(list);
    if (list instanceof Expr.Get name) {
      rest = facts.globalData.getOrDefault(name.variable(), rest);
    }
    List<Expr> items = new ArrayList<>();
    if (ConstantData.sizeIfConstant(rest, MAX_NODES) > 0) {
      for (;
          rest instanceof Expr.Construct cell && !cell.fields().isEmpty();
          rest = cell.fields().get(1)) {
        items.add(cell.fields().get(0));
      }
    }
    return items;
  }
}
