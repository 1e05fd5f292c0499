package tau.optimise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.Expr;
import tau.core.Label;
import tau.source.Span;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.Type;
import tau.util.Lists;

/**
 * Loop-invariant code motion and scalar replacement, for the parameters of a loop. A parameter that
 * never changes is bound once before the loop, where its value can be seen, and a tuple that is
 * built anew each round becomes its fields.
 */
final class LoopParameters extends Rewrite {
  /** For each loop that changes: its new label, and what each old parameter has become. */
  private record Plan(Label label, List<List<Variable>> parts) {}

  private static final int MAX_FIELDS = 8;

  private final Map<Label, Plan> plans = new HashMap<>();

  LoopParameters(Census census) {
    super("loop parameters", census);
  }

  @Override
  public Expr visit(Expr.Loop node) {
    List<Variable> params = node.label().params();
    List<Expr.Jump> jumps = census.jumpsTo(node.label());
    if (jumps.isEmpty()) {
      changed();
      return Expr.let(params, operands(node.initial()), rewrite(node.body()));
    }
    List<List<Variable>> parts = new ArrayList<>();
    List<Variable> carried = new ArrayList<>();
    for (int i = 0; i < params.size(); i++) {
      parts.add(partsOf(params.get(i), i, jumps));
      carried.addAll(parts.get(i));
    }
    if (carried.equals(params)) {
      return super.visit(node);
    }
    changed();
    Plan plan = new Plan(new Label(node.label().name(), carried), parts);
    plans.put(node.label(), plan);
    return rebuild(node, plan);
  }

  /** Nothing if the parameter never changes, its fields if it is to be split, else itself. */
  private List<Variable> partsOf(Variable param, int index, List<Expr.Jump> jumps) {
    List<Expr> values = Lists.map(jumps, jump -> jump.arguments().get(index));
    if (Lists.all(values, value -> value.reads(param))) {
      return List.of();
    }
    if (!isSmallRecord(param.type())
        || census.timesOpened(param) == 0
        || !allBuilt(values, param)) {
      return List.of(param);
    }
    changed(param.span(), param.name() + " goes round the loop as its fields");
    return Exprs.temporaries(param.name(), constructorOf(param).fieldsIn(param.type()));
  }

  private static boolean isSmallRecord(Type type) {
    List<Constructor> all = type.constructor().constructors();
    return all.size() == 1 && all.get(0).arity() > 0 && all.get(0).arity() <= MAX_FIELDS;
  }

  private static Constructor constructorOf(Variable record) {
    return record.type().constructor().constructors().get(0);
  }

  private static boolean allBuilt(List<Expr> values, Variable param) {
    List<Expr> tails = Lists.flatMap(values, Tails::of);
    return Lists.all(tails, tail -> tail instanceof Expr.Construct || tail.reads(param));
  }

  private Expr rebuild(Expr.Loop node, Plan plan) {
    List<Variable> params = node.label().params();
    List<Variable> first = Exprs.copies(params);
    Expr body = rewrite(node.body());
    for (int i = 0; i < params.size(); i++) {
      Variable param = params.get(i);
      List<Variable> parts = plan.parts().get(i);
      if (parts.isEmpty()) {
        first.set(i, param);
      } else if (!parts.contains(param)) {
        Expr whole =
            new Expr.Construct(Span.NONE, param.type(), constructorOf(param), Expr.gets(parts));
        body = Expr.let(param, whole, body);
      }
    }
    List<Expr> initial = spread(first, params, plan);
    Expr loop = new Expr.Loop(node.span(), node.type(), plan.label(), initial, body);
    return Expr.let(first, operands(node.initial()), loop);
  }

  @Override
  public Expr visit(Expr.Jump node) {
    Plan plan = plans.get(node.label());
    if (plan == null) {
      return super.visit(node);
    }
    List<Variable> params = node.label().params();
    List<Variable> next = Exprs.temporaries("next", Variable.typesOf(params));
    Expr jump = new Expr.Jump(node.span(), node.type(), plan.label(), spread(next, params, plan));
    return Expr.let(next, operands(node.arguments()), jump);
  }

  /** The values for the new parameters, given one for each old parameter. */
  private static List<Expr> spread(List<Variable> values, List<Variable> params, Plan plan) {
    List<Expr> spread = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      if (plan.parts().get(i).contains(params.get(i))) {
        spread.add(Expr.get(values.get(i)));
      } else if (!plan.parts().get(i).isEmpty()) {
        spread.addAll(Exprs.fields(values.get(i), constructorOf(values.get(i))));
      }
    }
    return spread;
  }
}
