import java.util.ArrayList;
import java.util.List;

/** Rebuilds a term as it is. A pass overrides only the methods for what it changes or looks for. */
class Rewriter implements Term.Visitor<Term> {
  Term rewrite(Term e) {
    return e.accept(this);
  }

  List<Term> rewrite(List<Term> terms) {
    return terms.stream().map(this::rewrite).toList();
  }

  Function rewrite(Function f) {
    Binding self = bind(f.binding());
    return new Function(self, f.params().stream().map(this::bind).toList(), rewrite(f.body()));
  }

  /** Called where a variable or a label is declared, before any use of it. */
  Binding bind(Binding binding) {
    return binding;
  }

  /** Called where one is read, assigned or jumped to. */
  Binding use(Binding binding) {
    return binding;
  }

  /** Called for each type that a node holds. */
  Type type(Type type) {
    return type;
  }

  public Term visit(Term.Const e) {
    return e;
  }

  public Term visit(Term.Load e) {
    return new Term.Load(type(e.type()), use(e.variable()));
  }

  public Term visit(Term.Primitive e) {
    return new Term.Primitive(type(e.type()), e.op(), rewrite(e.operands()));
  }

  public Term visit(Term.Let e) {
    return new Term.Let(bind(e.variable()), rewrite(e.value()), rewrite(e.body()));
  }

  public Term visit(Term.If e) {
    return new Term.If(rewrite(e.condition()), rewrite(e.then()), rewrite(e.otherwise()));
  }

  public Term visit(Term.Call e) {
    return new Term.Call(type(e.type()), e.function(), rewrite(e.arguments()));
  }

  public Term visit(Term.Seq e) {
    return new Term.Seq(rewrite(e.first()), rewrite(e.rest()));
  }

  public Term visit(Term.Store e) {
    return new Term.Store(use(e.variable()), rewrite(e.value()));
  }

  public Term visit(Term.While e) {
    return new Term.While(
        bind(e.again()), bind(e.end()), rewrite(e.condition()), rewrite(e.body()));
  }

  public Term visit(Term.Labelled e) {
    return new Term.Labelled(bind(e.end()), rewrite(e.body()));
  }

  public Term visit(Term.Jump e) {
    return new Term.Jump(type(e.type()), use(e.label()), rewrite(e.value()));
  }

  public Term visit(Term.Construct e) {
    return new Term.Construct(type(e.type()), e.constructor(), rewrite(e.fields()));
  }

  public Term visit(Term.Is e) {
    return new Term.Is(e.constructor(), rewrite(e.value()));
  }

  public Term visit(Term.Field e) {
    return new Term.Field(type(e.type()), e.constructor(), e.index(), rewrite(e.value()));
  }

  public Term visit(Term.Lambda e) {
    return new Term.Lambda(rewrite(e.function()));
  }

  public Term visit(Term.Apply e) {
    return new Term.Apply(type(e.type()), rewrite(e.closure()), rewrite(e.arguments()));
  }

  /** A term and all the terms inside it. */
  static List<Term> nodes(Term root) {
    List<Term> nodes = new ArrayList<>();
    new Rewriter() {
      @Override
      Term rewrite(Term e) {
        nodes.add(e);
        return super.rewrite(e);
      }
    }.rewrite(root);
    return nodes;
  }
}
