import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Rewrites a program from the leaves up. Each rewrite makes work for the others. */
final class Simplifier extends Rewriter {
  /** The most nodes that a function may have and still be inlined. */
  private static final int SMALL = 40;

  private final Map<Binding, Function> inlinable = new HashMap<>();

  /** The value to put in place of each variable that has been removed. */
  private final Map<Binding, Term> values = new HashMap<>();

  /** Only functions that call none are inlined, so each inlining removes a call, and this ends. */
  private Simplifier(Program program) {
    for (Function function : program.functions()) {
      List<Term> nodes = nodes(function.body());
      if (nodes.size() <= SMALL && nodes.stream().noneMatch(Term.Call.class::isInstance)) {
        inlinable.put(function.binding(), function);
      }
    }
  }

  static Program run(Program program) {
    Program next = program.map(new Simplifier(program)::rewrite);
    return next.equals(program) ? program : run(next);
  }

  /** {@code g(a, b)} becomes {@code let x = a in let y = b in} a copy of the body. */
  @Override
  public Term visit(Term.Call e) {
    if (!inlinable.containsKey(e.function())) return super.visit(e);
    Function copy = new Copier().rewrite(inlinable.get(e.function()));
    Term body = copy.body();
    for (int i = e.arguments().size() - 1; i >= 0; i--) {
      body = new Term.Let(copy.params().get(i), e.arguments().get(i), body);
    }
    return rewrite(body);
  }

  @Override
  public Term visit(Term.Load e) {
    return values.getOrDefault(e.variable(), e);
  }

  @Override
  public Term visit(Term.Let e) {
    Binding variable = e.variable();
    Term value = rewrite(e.value());
    if (!variable.isMutable() && Effects.isFixed(value)) {
      values.put(variable, value);
      return rewrite(e.body());
    }
    Term body = rewrite(e.body());
    int uses = Effects.uses(body, variable);
    if (uses == 0) return seq(value, body);
    if (uses == 1 && Effects.canMove(value, variable, body)) {
      return substitute(body, variable, value);
    }
    return flatten(value, last -> new Term.Let(variable, last, body));
  }

  private static Term substitute(Term body, Binding variable, Term value) {
    return new Rewriter() {
      @Override
      public Term visit(Term.Load e) {
        return e.variable() == variable ? value : e;
      }
    }.rewrite(body);
  }

  /** What runs first moves to the front: {@code { a; b } + c} becomes {@code { a; b + c }}. */
  private static Term flatten(Term first, UnaryOperator<Term> user) {
    if (first instanceof Term.Seq e) return new Term.Seq(e.first(), flatten(e.rest(), user));
    if (first instanceof Term.Let e) {
      return new Term.Let(e.variable(), e.value(), flatten(e.body(), user));
    }
    return user.apply(first);
  }

  @Override
  public Term visit(Term.Seq e) {
    return seq(rewrite(e.first()), rewrite(e.rest()));
  }

  private static Term seq(Term dropped, Term rest) {
    return flatten(dropped, last -> Effects.isPure(last) ? rest : new Term.Seq(last, rest));
  }

  @Override
  public Term visit(Term.Primitive e) {
    List<Term> operands = rewrite(e.operands());
    if (operands.isEmpty()) return e;
    return flatten(operands.get(0), first -> {
      List<Term> all = Stream.concat(Stream.of(first), operands.stream().skip(1)).toList();
      return Folding.simplify(new Term.Primitive(e.type(), e.op(), all));
    });
  }

  @Override
  public Term visit(Term.If e) {
    Term condition = rewrite(e.condition());
    if (condition instanceof Term.Const known) {
      return rewrite(Folding.isTrue(known) ? e.then() : e.otherwise());
    }
    return new Term.If(condition, rewrite(e.then()), rewrite(e.otherwise()));
  }

  @Override
  public Term visit(Term.Labelled e) {
    Term body = rewrite(e.body());
    return Effects.uses(body, e.end()) == 0 ? body : new Term.Labelled(e.end(), body);
  }
}
