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
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * The case-of-case transformation: removes a value that is built in several branches only to be
 * taken apart. Each case becomes a label, and each branch jumps there with the fields: {@code match
 * (if c then Some(a) else None) with Some(x) -> p | None -> q end} becomes {@code if c
 * then @Some(a) else @None()}.
 */
final class MatchedAtOnce extends Rewrite {
  private static final int MAX_CONSTRUCTORS = 4;

  /** Each case has its own variable for the subject. */
  private final Map<Variable, Variable> copies = new HashMap<>();

  MatchedAtOnce(Census census) {
    super("matched at once", census);
  }

  @Override
  protected Variable use(Variable variable) {
    return copies.getOrDefault(variable, variable);
  }

  @Override
  public Expr visit(Expr.Let node) {
    Variable subject = node.variable();
    if (subject.type().kind() != Kind.DATA
        || subject.isMutable()
        || census.timesOpened(subject) < census.uses(subject)
        || node.value() instanceof Expr.Construct
        || !Tails.anyConstructs(node.value())) {
      return super.visit(node);
    }
    List<Constructor> constructors = subject.type().constructor().constructors();
    if (constructors.size() == 1) {
      return viaLabels(node, constructors, List.of(node.body()));
    }
    if (node.body() instanceof Expr.Switch match
        && match.subject().reads(subject)
        && constructors.size() <= Math.min(match.cases().size() + 1, MAX_CONSTRUCTORS)) {
      List<Expr> cases = Lists.map(constructors, each -> Exprs.branch(match, each.tag()));
      return viaLabels(node, constructors, cases);
    }
    return super.visit(node);
  }

  /** Each label builds the value again, next to its uses, where KnownConstructors removes it. */
  private Expr viaLabels(Expr.Let node, List<Constructor> constructors, List<Expr> cases) {
    Variable subject = node.variable();
    List<Label> labels = new ArrayList<>();
    for (Constructor constructor : constructors) {
      List<Type> fields = constructor.fieldsIn(subject.type());
      labels.add(new Label("Got", Exprs.temporaries("field", fields)));
    }
    Expr code =
        Tails.map(rewrite(node.value()), node.type(), tail -> jump(tail, labels, node.type()));
    for (Constructor constructor : constructors) {
      Label label = labels.get(constructor.tag());
      Expr again =
          new Expr.Construct(Span.NONE, subject.type(), constructor, Expr.gets(label.params()));
      Variable copy = subject.copy(subject.type());
      copies.put(subject, copy);
      Expr body = rewrite(cases.get(constructor.tag()));
      code = new Expr.Join(Span.NONE, node.type(), label, code, Expr.let(copy, again, body));
    }
    return code;
  }

  private Expr jump(Expr tail, List<Label> labels, Type type) {
    if (tail instanceof Expr.Construct built) {
      changed(built.span(), quote(built) + " is never built");
      return new Expr.Jump(
          built.span(), type, labels.get(built.constructor().tag()), built.fields());
    }
    Variable value = Variable.temporary("subject", tail.type());
    List<Expr.Case> cases = new ArrayList<>();
    for (Constructor each : tail.type().constructor().constructors()) {
      Expr jump = new Expr.Jump(Span.NONE, type, labels.get(each.tag()), Exprs.fields(value, each));
      cases.add(new Expr.Case(each.tag(), jump));
    }
    Expr choice = new Expr.Switch(Span.NONE, type, Expr.get(value), cases, null);
    return Expr.let(value, tail, cases.size() == 1 ? cases.get(0).body() : choice);
  }
}
