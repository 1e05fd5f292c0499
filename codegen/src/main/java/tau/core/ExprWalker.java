package tau.core;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import tau.typed.Variable;

/**
 * Looks at a core tree, in the order in which it runs, and copies nothing. An analysis overrides
 * {@link #walk(Expr)} or the hooks. To change a tree, extend {@link ExprRewriter}.
 */
public abstract class ExprWalker {
  /** Shows an action every node of a tree, each before its parts. */
  public static void forEach(Expr tree, Consumer<Expr> action) {
    new ExprWalker() {
      @Override
      public void walk(Expr expr) {
        action.accept(expr);
        super.walk(expr);
      }
    }.walk(tree);
  }

  /** How many nodes of a tree pass a test. */
  public static int count(Expr tree, Predicate<Expr> test) {
    return sum(tree, node -> test.test(node) ? 1 : 0);
  }

  /** The sum of a weight over every node of a tree. */
  public static int sum(Expr tree, ToIntFunction<Expr> weight) {
    int[] sum = {0};
    forEach(tree, node -> sum[0] += weight.applyAsInt(node));
    return sum[0];
  }

  public void walk(CoreFunction function) {
    bindAll(function.params());
    walk(function.body());
  }

  /** Every expression passes through here. This walks its parts. */
  public void walk(Expr expr) {
    if (expr instanceof Expr.Get node) {
      use(node.variable());
    } else if (expr instanceof Expr.Operation node) {
      walkAll(node.operands());
    } else if (expr instanceof Expr.Assign node) {
      use(node.variable());
      walk(node.value());
    } else if (expr instanceof Expr.Let node) {
      bind(node.variable());
      walk(node.value());
      walk(node.body());
    } else if (expr instanceof Expr.Sequence node) {
      walk(node.first());
      walk(node.rest());
    } else if (expr instanceof Expr.If node) {
      walk(node.condition());
      walkBranches(List.of(node.then(), node.otherwise()));
    } else if (expr instanceof Expr.Switch node) {
      walk(node.subject());
      walkBranches(node.branches());
    } else if (expr instanceof Expr.Call node) {
      walkAll(node.arguments());
    } else if (expr instanceof Expr.Apply node) {
      walk(node.function());
      walkAll(node.arguments());
    } else if (expr instanceof Expr.External node) {
      walkAll(node.arguments());
    } else if (expr instanceof Expr.Lambda node) {
      bindAll(node.params());
      walk(node.body());
    } else if (expr instanceof Expr.Closure node) {
      walkAll(node.captured());
    } else if (expr instanceof Expr.Construct node) {
      walkAll(node.fields());
    } else if (expr instanceof Expr.Field node) {
      walk(node.value());
    } else if (expr instanceof Expr.SetField node) {
      walk(node.target());
      walk(node.value());
    } else if (expr instanceof Expr.Join node) {
      bind(node.label());
      walk(node.body());
      walk(node.handler());
    } else if (expr instanceof Expr.Loop node) {
      walkAll(node.initial());
      bind(node.label());
      walk(node.body());
    } else if (expr instanceof Expr.Jump node) {
      walkAll(node.arguments());
    } else if (expr instanceof Expr.Return node) {
      walk(node.value());
    }
  }

  /** The branches of an {@code if} or a switch, of which one runs. */
  protected void walkBranches(List<Expr> branches) {
    walkAll(branches);
  }

  /** Called where a variable is bound. */
  protected void bind(Variable variable) {}

  protected void bind(Label label) {
    bindAll(label.params());
  }

  /** Called where a variable is read or assigned. */
  protected void use(Variable variable) {}

  protected final void walkAll(List<Expr> exprs) {
    for (Expr expr : exprs) {
      walk(expr);
    }
  }

  protected final void bindAll(List<Variable> variables) {
    variables.forEach(this::bind);
  }
}
