package tau.typed;

import java.util.ArrayList;
import java.util.List;
import tau.types.Type;
import tau.util.Lists;

/** Copies a typed tree, from left to right. A pass overrides only what it changes. */
public class TermRewriter implements Term.Visitor<Term> {
  protected Type type(Type type) {
    return type;
  }

  /** Called where a variable is bound. */
  protected Variable bind(Variable variable) {
    return variable;
  }

  /** Called where a variable is read or assigned. */
  protected Variable use(Variable variable) {
    return variable;
  }

  public Term rewrite(Term term) {
    return term.accept(this);
  }

  public Function rewrite(Function function) {
    List<Variable> params = Lists.map(function.params(), this::bind);
    return new Function(
        function.symbol(), params, type(function.result()), rewrite(function.body()));
  }

  protected final List<Term> rewriteAll(List<Term> terms) {
    return Lists.map(terms, this::rewrite);
  }

  @Override
  public Term visit(Term.Literal node) {
    return new Term.Literal(node.span(), type(node.type()), node.value());
  }

  @Override
  public Term visit(Term.Get node) {
    return new Term.Get(node.span(), use(node.variable()));
  }

  @Override
  public Term visit(Term.Assign node) {
    return new Term.Assign(node.span(), use(node.variable()), rewrite(node.value()));
  }

  @Override
  public Term visit(Term.FunctionRef node) {
    return new Term.FunctionRef(node.span(), type(node.type()), node.function());
  }

  @Override
  public Term visit(Term.Call node) {
    return new Term.Call(
        node.span(), type(node.type()), rewrite(node.callee()), rewriteAll(node.arguments()));
  }

  @Override
  public Term visit(Term.Operation node) {
    return new Term.Operation(
        node.span(), type(node.type()), node.primitive(), rewriteAll(node.operands()));
  }

  @Override
  public Term visit(Term.External node) {
    return new Term.External(
        node.span(), type(node.type()), node.method(), rewriteAll(node.arguments()));
  }

  @Override
  public Term visit(Term.Construct node) {
    return new Term.Construct(
        node.span(), type(node.type()), node.constructor(), rewriteAll(node.fields()));
  }

  @Override
  public Term visit(Term.Lambda node) {
    List<Variable> params = Lists.map(node.params(), this::bind);
    return new Term.Lambda(node.span(), type(node.type()), params, rewrite(node.body()));
  }

  @Override
  public Term visit(Term.Let node) {
    return new Term.Let(
        node.span(),
        type(node.type()),
        bind(node.variable()),
        rewrite(node.value()),
        rewrite(node.body()));
  }

  @Override
  public Term visit(Term.LetFun node) {
    return new Term.LetFun(
        node.span(), type(node.type()), rewrite(node.function()), rewrite(node.body()));
  }

  @Override
  public Term visit(Term.Sequence node) {
    return new Term.Sequence(
        node.span(), type(node.type()), rewrite(node.first()), rewrite(node.rest()));
  }

  @Override
  public Term visit(Term.If node) {
    return new Term.If(
        node.span(),
        type(node.type()),
        rewrite(node.condition()),
        rewrite(node.then()),
        rewrite(node.otherwise()));
  }

  @Override
  public Term visit(Term.While node) {
    return new Term.While(node.span(), rewrite(node.condition()), rewrite(node.body()));
  }

  @Override
  public Term visit(Term.Match node) {
    List<Term> subjects = rewriteAll(node.subjects());
    List<Term.Case> cases = new ArrayList<>();
    for (Term.Case each : node.cases()) {
      List<TypedPattern> patterns = Lists.map(each.patterns(), this::pattern);
      Term guard = each.guard() == null ? null : rewrite(each.guard());
      cases.add(new Term.Case(each.span(), patterns, guard, rewrite(each.body())));
    }
    return new Term.Match(node.span(), type(node.type()), node.form(), subjects, cases);
  }

  @Override
  public Term visit(Term.Return node) {
    return new Term.Return(node.span(), type(node.type()), rewrite(node.value()));
  }

  @Override
  public Term visit(Term.Break node) {
    return new Term.Break(node.span(), type(node.type()));
  }

  @Override
  public Term visit(Term.Continue node) {
    return new Term.Continue(node.span(), type(node.type()));
  }

  private TypedPattern pattern(TypedPattern pattern) {
    if (pattern instanceof TypedPattern.Con con) {
      return new TypedPattern.Con(con.constructor(), Lists.map(con.fields(), this::pattern));
    }
    return pattern instanceof TypedPattern.Bind name
        ? new TypedPattern.Bind(bind(name.variable()))
        : pattern;
  }
}
