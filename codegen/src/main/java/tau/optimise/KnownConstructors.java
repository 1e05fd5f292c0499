package tau.optimise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.Expr;
import tau.typed.Variable;

/**
 * Settles a match, or reads a field, at compile time where the value was built or tested nearby.
 */
final class KnownConstructors extends Rewrite {
  /** The values whose fields all have names. */
  private final Map<Variable, Expr.Construct> built = new HashMap<>();

  private final Map<Variable, Integer> tags = new HashMap<>();

  KnownConstructors(Census census) {
    super("known constructor", census);
  }

  /** {@code let p = (a, b) in} becomes {@code let x = a in let y = b in let p = (x, y) in}. */
  @Override
  public Expr visit(Expr.Let node) {
    Variable variable = node.variable();
    if (!(node.value() instanceof Expr.Construct value)
        || variable.isMutable()
        || census.timesOpened(variable) == 0) {
      return super.visit(node);
    }
    List<Expr> fields = operands(value.fields());
    List<Variable> names = nameFields(value);
    Expr.Construct named =
        new Expr.Construct(value.span(), value.type(), value.constructor(), Expr.gets(names));
    built.put(variable, named);
    tags.put(variable, value.constructor().tag());
    return Expr.let(names, fields, Expr.let(variable, named, rewrite(node.body())));
  }

  private List<Variable> nameFields(Expr.Construct value) {
    changed(value.span(), quote(value) + " is taken apart where it is built");
    return Exprs.temporaries("field", Expr.typesOf(value.fields()));
  }

  @Override
  public Expr visit(Expr.Field node) {
    if (node.value() instanceof Expr.Construct value && value.constructor() == node.constructor()) {
      List<Variable> names = nameFields(value);
      return Expr.let(names, operands(value.fields()), Expr.get(names.get(node.index())));
    }
    Expr.Construct known = node.value() instanceof Expr.Get get ? built.get(get.variable()) : null;
    return known != null && known.constructor() == node.constructor()
        ? known.fields().get(node.index())
        : super.visit(node);
  }

  @Override
  public Expr visit(Expr.Switch node) {
    if (node.subject() instanceof Expr.Construct value) {
      return Expr.then(rewrite(value), settle(node, value.constructor().tag()));
    }
    if (!(node.subject() instanceof Expr.Get subject && subject.isAtom())) {
      return super.visit(node);
    }
    Integer known = tags.get(subject.variable());
    if (known != null) {
      return settle(node, known);
    }
    List<Expr.Case> cases = new ArrayList<>();
    for (Expr.Case each : node.cases()) {
      tags.put(subject.variable(), each.key());
      cases.add(new Expr.Case(each.key(), rewrite(each.body())));
    }
    tags.remove(subject.variable());
    Expr otherwise = node.otherwise() == null ? null : rewrite(node.otherwise());
    return new Expr.Switch(node.span(), node.type(), subject, cases, otherwise);
  }

  private Expr settle(Expr.Switch node, int tag) {
    changed(node.span(), "the case that matches is known");
    return rewrite(Exprs.branch(node, tag));
  }
}
