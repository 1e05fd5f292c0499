package tau.optimise;

import java.util.HashSet;
import java.util.Set;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.typed.Variable;
import tau.types.DataTypes;
import tau.types.Type;

/**
 * Finds the lists of tuples whose cells can hold the fields themselves, which halves the objects to
 * make and to follow. Reading an item then builds it again. HotSpot does without that where the
 * item is only taken apart or put in another cell, so no item may be used in any other way.
 */
public final class PackedLists extends ExprRewriter {
  private static final int MAX_FIELDS = 4;

  private final Set<Type> lists = new HashSet<>();
  private final Set<Type> usedWhole = new HashSet<>();
  private final Set<Variable> items = new HashSet<>();

  private PackedLists() {}

  public static Set<Type> of(CoreProgram firstOrder) {
    PackedLists search = new PackedLists();
    search.rewrite(firstOrder);
    search.lists.removeAll(search.usedWhole);
    return search.lists;
  }

  private boolean isItem(Expr expr) {
    return expr instanceof Expr.Field field
        ? field.constructor() == DataTypes.CONS && field.index() == 0
        : expr instanceof Expr.Get get && items.contains(get.variable());
  }

  @Override
  public Expr rewrite(Expr expr) {
    if (isItem(expr)) {
      usedWhole.add(DataTypes.LIST.of(expr.type()));
    }
    return super.rewrite(expr);
  }

  /** These three look inside an item without passing it through {@link #rewrite}. */
  @Override
  public Expr visit(Expr.Field node) {
    node.value().accept(this);
    return node;
  }

  @Override
  public Expr visit(Expr.Let node) {
    if (!isItem(node.value()) || node.variable().isMutable()) {
      return super.visit(node);
    }
    items.add(node.variable());
    node.value().accept(this);
    rewrite(node.body());
    return node;
  }

  @Override
  public Expr visit(Expr.Construct node) {
    if (node.constructor() != DataTypes.CONS) {
      return super.visit(node);
    }
    if (Exprs.isRecord(node.type().item(), MAX_FIELDS)) {
      lists.add(node.type());
    }
    node.fields().get(0).accept(this);
    rewrite(node.fields().get(1));
    return node;
  }
}
