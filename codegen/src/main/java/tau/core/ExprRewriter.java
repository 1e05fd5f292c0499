package tau.core;

import java.util.List;
import tau.source.Span;
import tau.typed.Variable;
import tau.types.Type;
import tau.util.Lists;

/** Copies a core tree, in the order in which it runs. A pass overrides only what it changes. */
public class ExprRewriter implements Expr.Visitor<Expr> {
  public CoreProgram rewrite(CoreProgram program) {
    return program.map(this::rewrite);
  }

  public CoreFunction rewrite(CoreFunction function) {
    return function.with(bindAll(function.params()), rewrite(function.body()));
  }

  /** Every expression passes through here. */
  public Expr rewrite(Expr expr) {
    return expr.accept(this);
  }

  /** Every part whose value is the value of the whole, such as a branch, passes through here. */
  protected Expr tail(Expr expr) {
    return rewrite(expr);
  }

  /** Every run of values that wait for each other on the operand stack passes through here. */
  protected List<Expr> operands(List<Expr> operands) {
    return Lists.map(operands, this::rewrite);
  }

  protected Span span(Expr node) {
    return node.span();
  }

  protected Type type(Expr node) {
    return node.type();
  }

  /** Called where a variable is bound. */
  protected Variable bind(Variable variable) {
    return variable;
  }

  /** Called where a variable is read or assigned. */
  protected Variable use(Variable variable) {
    return variable;
  }

  protected Label bind(Label label) {
    bindAll(label.params());
    return label;
  }

  protected Label use(Label label) {
    return label;
  }

  protected final List<Variable> bindAll(List<Variable> variables) {
    return Lists.map(variables, this::bind);
  }

  @Override
  public Expr visit(Expr.Const node) {
    return new Expr.Const(span(node), type(node), node.value());
  }

  @Override
  public Expr visit(Expr.Get node) {
    return new Expr.Get(span(node), use(node.variable()));
  }

  @Override
  public Expr visit(Expr.Assign node) {
    return new Expr.Assign(span(node), use(node.variable()), rewrite(node.value()));
  }

  @Override
  public Expr visit(Expr.Call node) {
    return new Expr.Call(span(node), type(node), node.function(), operands(node.arguments()));
  }

  @Override
  public Expr visit(Expr.Apply node) {
    List<Expr> all = operands(Lists.concat(List.of(node.function()), node.arguments()));
    return new Expr.Apply(span(node), type(node), all.get(0), all.subList(1, all.size()));
  }

  @Override
  public Expr visit(Expr.Lambda node) {
    return new Expr.Lambda(span(node), type(node), bindAll(node.params()), rewrite(node.body()));
  }

  @Override
  public Expr visit(Expr.Closure node) {
    return new Expr.Closure(span(node), type(node), node.function(), operands(node.captured()));
  }

  @Override
  public Expr visit(Expr.Operation node) {
    return new Expr.Operation(span(node), type(node), node.primitive(), operands(node.operands()));
  }

  @Override
  public Expr visit(Expr.External node) {
    return new Expr.External(span(node), type(node), node.method(), operands(node.arguments()));
  }

  @Override
  public Expr visit(Expr.Construct node) {
    return new Expr.Construct(span(node), type(node), node.constructor(), operands(node.fields()));
  }

  @Override
  public Expr visit(Expr.Field node) {
    return new Expr.Field(
        span(node), type(node), rewrite(node.value()), node.constructor(), node.index());
  }

  @Override
  public Expr visit(Expr.SetField node) {
    List<Expr> both = operands(List.of(node.target(), node.value()));
    return new Expr.SetField(
        span(node), both.get(0), node.constructor(), node.index(), both.get(1));
  }

  @Override
  public Expr visit(Expr.Let node) {
    return new Expr.Let(
        span(node), type(node), bind(node.variable()), rewrite(node.value()), tail(node.body()));
  }

  @Override
  public Expr visit(Expr.Sequence node) {
    return new Expr.Sequence(span(node), type(node), rewrite(node.first()), tail(node.rest()));
  }

  @Override
  public Expr visit(Expr.If node) {
    return new Expr.If(
        span(node),
        type(node),
        rewrite(node.condition()),
        tail(node.then()),
        tail(node.otherwise()));
  }

  @Override
  public Expr visit(Expr.Switch node) {
    Expr subject = rewrite(node.subject());
    List<Expr.Case> cases =
        Lists.map(node.cases(), old -> new Expr.Case(old.key(), tail(old.body())));
    Expr otherwise = node.otherwise() == null ? null : tail(node.otherwise());
    return new Expr.Switch(span(node), type(node), subject, cases, otherwise);
  }

  @Override
  public Expr visit(Expr.Join node) {
    return new Expr.Join(
        span(node), type(node), bind(node.label()), tail(node.body()), tail(node.handler()));
  }

  @Override
  public Expr visit(Expr.Loop node) {
    List<Expr> initial = operands(node.initial());
    return new Expr.Loop(span(node), type(node), bind(node.label()), initial, tail(node.body()));
  }

  @Override
  public Expr visit(Expr.Jump node) {
    return new Expr.Jump(span(node), type(node), use(node.label()), operands(node.arguments()));
  }

  @Override
  public Expr visit(Expr.Return node) {
    return new Expr.Return(span(node), type(node), rewrite(node.value()));
  }
}
