package tau.optimise;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.core.Label;
import tau.typed.Variable;
import tau.types.DataTypes;

/**
 * A loop that starts each round by matching a list: {@code fold}, {@code each}, {@code length}, and
 * most that people write themselves.
 *
 * @param place which of the loop's parameters is the list
 */
record ListWalk(Expr.Loop loop, int place, Expr atEnd, Expr onItem) {
  static @Nullable ListWalk of(Expr.Loop loop) {
    if (!(loop.body() instanceof Expr.Switch match
        && match.subject() instanceof Expr.Get subject
        && subject.type().constructor() == DataTypes.LIST
        && loop.label().params().contains(subject.variable()))) {
      return null;
    }
    return new ListWalk(
        loop,
        loop.label().params().indexOf(subject.variable()),
        Exprs.branch(match, DataTypes.NIL.tag()),
        Exprs.branch(match, DataTypes.CONS.tag()));
  }

  /** The code that gives the list. */
  Expr list() {
    return loop.initial().get(place);
  }

  /** The code for one item, which goes on by jumping to another label with {@code next}. */
  Expr round(Label label, Variable item, Expr next) {
    return new Round(this, label, Expr.get(item), next).rewrite(onItem);
  }

  /** Whether it uses only the first item, and goes on with the rest. If not, it has no round. */
  boolean onlyWalks() {
    Round trial = new Round(this, loop.label(), Expr.unit(), Expr.unit());
    trial.rewrite(onItem);
    trial.rewrite(atEnd);
    return !trial.usesList;
  }

  private static final class Round extends ExprRewriter {
    private final ListWalk walk;
    private final Variable list;
    private final Label label;
    private final Expr item;
    private final Expr next;
    private final Set<Variable> tails = new HashSet<>();
    private boolean usesList;

    Round(ListWalk walk, Label label, Expr item, Expr next) {
      this.walk = walk;
      this.list = walk.loop.label().params().get(walk.place);
      this.label = label;
      this.item = item;
      this.next = next;
    }

    private boolean isTail(Expr expr) {
      return expr instanceof Expr.Field field
          ? field.index() == 1 && field.value().reads(list)
          : expr instanceof Expr.Get get && tails.contains(get.variable());
    }

    @Override
    protected Variable use(Variable variable) {
      usesList |= variable == list || tails.contains(variable);
      return variable;
    }

    @Override
    public Expr visit(Expr.Field node) {
      return node.index() == 0 && node.value().reads(list) ? item : super.visit(node);
    }

    @Override
    public Expr visit(Expr.Let node) {
      if (!isTail(node.value()) || node.variable().isMutable()) {
        return super.visit(node);
      }
      tails.add(node.variable());
      return rewrite(node.body());
    }

    @Override
    public Expr visit(Expr.Jump node) {
      if (node.label() != walk.loop.label()) {
        return super.visit(node);
      }
      usesList |= !isTail(node.arguments().get(walk.place));
      List<Expr> arguments = Exprs.splice(node.arguments(), walk.place, List.of(next));
      return new Expr.Jump(node.span(), node.type(), label, operands(arguments));
    }
  }
}
