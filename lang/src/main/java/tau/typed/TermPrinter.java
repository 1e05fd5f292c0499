package tau.typed;

import java.util.ArrayList;
import java.util.List;
import tau.runtime.Frame;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.util.Lists;

/** Prints a monomorphic typed program as Tau. */
public final class TermPrinter extends Notation implements Term.Visitor<Exp> {
  private TermPrinter() {}

  public static String print(TypedProgram program) {
    TermPrinter printer = new TermPrinter();
    program.globals().forEach(printer::printGlobal);
    if (!program.initialisers().isEmpty()) {
      Exp body =
          new Exp.Block(
              program.initialisers().get(0).span(),
              List.copyOf(printer.exps(program.initialisers())));
      printer.print(fun(name(Frame.INITIALISER_SYMBOL), List.of(), null, body));
    }
    program.allFunctions().forEach(function -> printer.print(printer.fun(function)));
    return printer.text();
  }

  private Decl.Fun fun(Function function) {
    return fun(
        name(function.symbol().name()),
        params(function.params()),
        function.result(),
        exp(function.body()));
  }

  private Exp exp(Term term) {
    return term.accept(this);
  }

  private List<Exp> exps(List<Term> terms) {
    return Lists.map(terms, this::exp);
  }

  @Override
  public Exp visit(Term.Literal node) {
    return literal(node.value());
  }

  @Override
  public Exp visit(Term.FunctionRef node) {
    return var(name(node.function().name()));
  }

  @Override
  public Exp visit(Term.Call node) {
    return new Exp.Call(node.span(), exp(node.callee()), exps(node.arguments()));
  }

  @Override
  public Exp visit(Term.Get node) {
    return var(nameOf(node.variable()));
  }

  @Override
  public Exp visit(Term.Assign node) {
    return new Exp.Assign(node.span(), nameOf(node.variable()), exp(node.value()));
  }

  @Override
  public Exp visit(Term.Operation node) {
    return operation(node.primitive(), node.type(), exps(node.operands()));
  }

  @Override
  public Exp visit(Term.External node) {
    return call(node.method().target(), exps(node.arguments()));
  }

  @Override
  public Exp visit(Term.Construct node) {
    return construct(node.constructor(), exps(node.fields()));
  }

  @Override
  public Exp visit(Term.Lambda node) {
    return new Exp.Fn(node.span(), params(node.params()), exp(node.body()));
  }

  @Override
  public Exp visit(Term.Sequence node) {
    return block(exp(node.first()), exp(node.rest()));
  }

  @Override
  public Exp visit(Term.If node) {
    return choice(exp(node.condition()), exp(node.then()), exp(node.otherwise()));
  }

  @Override
  public Exp visit(Term.Return node) {
    return new Exp.Return(node.span(), exp(node.value()));
  }

  @Override
  public Exp visit(Term.Let node) {
    return block(val(node.variable(), exp(node.value())), exp(node.body()));
  }

  @Override
  public Exp visit(Term.LetFun node) {
    return block(fun(node.function()), exp(node.body()));
  }

  @Override
  public Exp visit(Term.While node) {
    return new Exp.While(node.span(), exp(node.condition()), exp(node.body()));
  }

  @Override
  public Exp visit(Term.Break node) {
    return new Exp.Break(node.span());
  }

  @Override
  public Exp visit(Term.Continue node) {
    return new Exp.Continue(node.span());
  }

  @Override
  public Exp visit(Term.Match node) {
    List<Exp> subjects = exps(node.subjects());
    boolean one = subjects.size() == 1;
    List<Exp.Case> cases = new ArrayList<>();
    for (Term.Case each : node.cases()) {
      String patterns = Lists.join(", ", each.patterns(), pattern -> pattern.spell(this::spell));
      Exp guard = each.guard() == null ? null : exp(each.guard());
      cases.add(when(one ? patterns : "(" + patterns + ")", guard, exp(each.body())));
    }
    return new Exp.Match(
        node.span(), one ? subjects.get(0) : new Exp.Tuple(node.span(), subjects), cases);
  }

  private String spell(Variable variable) {
    return nameOf(variable).text();
  }
}
