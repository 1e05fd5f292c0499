package tau.lower;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.core.ExprWalker;
import tau.typed.Variable;
import tau.types.DataTypes;
import tau.types.Type;

/**
 * Moves each {@code var} that a closure captures into a cell on the heap, so that both share it.
 */
final class Cells extends ExprRewriter {
  private final Map<Variable, Variable> cells = new HashMap<>();

  private Cells() {}

  static Expr introduce(Expr body) {
    Cells pass = new Cells();
    pass.new Captures().walk(body);
    return pass.cells.isEmpty() ? body : pass.rewrite(body);
  }

  /** A variable is captured if it is used under more lambdas than it was bound under. */
  private final class Captures extends ExprWalker {
    private final Map<Variable, Integer> boundAt = new HashMap<>();
    private int depth;

    @Override
    protected void bind(Variable variable) {
      if (variable.isMutable()) {
        boundAt.put(variable, depth);
      }
    }

    @Override
    protected void use(Variable variable) {
      if (boundAt.getOrDefault(variable, depth) < depth) {
        Type cell = DataTypes.CELL.owner().of(variable.type());
        cells.putIfAbsent(variable, Variable.temporary(variable.name(), cell));
      }
    }

    @Override
    public void walk(Expr expr) {
      int outer = depth;
      depth += expr instanceof Expr.Lambda ? 1 : 0;
      super.walk(expr);
      depth = outer;
    }
  }

  @Override
  public Expr visit(Expr.Let node) {
    Variable cell = cells.get(node.variable());
    if (cell == null) {
      return super.visit(node);
    }
    Expr filled =
        new Expr.Construct(
            node.value().span(), cell.type(), DataTypes.CELL, List.of(rewrite(node.value())));
    return new Expr.Let(node.span(), node.type(), cell, filled, rewrite(node.body()));
  }

  @Override
  public Expr visit(Expr.Get node) {
    Variable cell = cells.get(node.variable());
    return cell == null
        ? node
        : new Expr.Field(node.span(), node.type(), Expr.get(cell), DataTypes.CELL, 0);
  }

  @Override
  public Expr visit(Expr.Assign node) {
    Variable cell = cells.get(node.variable());
    return cell == null
        ? super.visit(node)
        : new Expr.SetField(node.span(), Expr.get(cell), DataTypes.CELL, 0, rewrite(node.value()));
  }
}
