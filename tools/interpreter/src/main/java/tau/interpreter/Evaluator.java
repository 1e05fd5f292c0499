package tau.interpreter;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.syntax.Symbol;
import tau.syntax.Unit;
import tau.typed.Term;
import tau.typed.TypedPattern;

/**
 * What each construct means. Everything is evaluated from left to right.
 *
 * @param function the {@code fun} whose body this is, if it is one's
 * @param inTail whether the value of the term is at once the value of that body
 */
record Evaluator(RunState state, Scope scope, @Nullable Symbol function, boolean inTail)
    implements Term.Visitor<Object> {

  /** Outside every function. */
  Evaluator(RunState state) {
    this(state, Scope.empty(), null, false);
  }

  /** Evaluates a part that is not in tail position. */
  private Object operand(Term term) {
    return term.accept(inTail ? new Evaluator(state, scope, function, false) : this);
  }

  private List<Object> operands(List<Term> terms) {
    List<Object> values = new ArrayList<>(terms.size());
    for (Term term : terms) {
      values.add(operand(term));
    }
    return values;
  }

  private boolean holds(Term condition) {
    return (Boolean) operand(condition);
  }

  private Evaluator in(Scope inner) {
    return new Evaluator(state, inner, function, inTail);
  }

  @Override
  public Object visit(Term.Literal node) {
    return node.value();
  }

  @Override
  public Object visit(Term.Get node) {
    Scope local = scope.find(node.variable());
    return local != null ? local.value() : state.global(node.variable());
  }

  @Override
  public Object visit(Term.Assign node) {
    Object value = operand(node.value());
    Scope local = scope.find(node.variable());
    if (local != null) {
      local.set(value);
    } else {
      state.setGlobal(node.variable(), value);
    }
    return Unit.VALUE;
  }

  @Override
  public Object visit(Term.FunctionRef node) {
    Scope local = scope.find(node.function());
    return local != null ? local.value() : state.function(node.function());
  }

  @Override
  public Object visit(Term.Call node) {
    Closure callee = (Closure) operand(node.callee());
    List<Object> arguments = operands(node.arguments());
    if (inTail && node.callee() instanceof Term.FunctionRef named && named.function() == function) {
      return new Closure.TailCall(arguments);
    }
    return callee.call(arguments, node.span(), state);
  }

  @Override
  public Object visit(Term.Operation node) {
    if (Primitives.changesNothing(node)) {
      return node.operands().get(0).accept(this);
    }
    List<Object> operands = operands(node.operands());
    state.reach(node.span());
    return Primitives.apply(node, operands, state);
  }

  @Override
  public Object visit(Term.External node) {
    List<Object> arguments = operands(node.arguments());
    state.reach(node.span());
    return state.callJava(node.method(), arguments);
  }

  @Override
  public Object visit(Term.Construct node) {
    return new Data(node.constructor(), operands(node.fields()));
  }

  @Override
  public Object visit(Term.Lambda node) {
    return new Closure(null, node.params(), node.body(), scope);
  }

  @Override
  public Object visit(Term.Let node) {
    return node.body().accept(in(scope.with(node.variable(), operand(node.value()))));
  }

  /** The closure's scope holds the closure itself, so that it can recur. */
  @Override
  public Object visit(Term.LetFun node) {
    Scope inner = scope.with(node.function().symbol(), Unit.VALUE);
    inner.set(Closure.of(node.function(), inner));
    return node.body().accept(in(inner));
  }

  @Override
  public Object visit(Term.Sequence node) {
    operand(node.first());
    return node.rest().accept(this);
  }

  @Override
  public Object visit(Term.If node) {
    return (holds(node.condition()) ? node.then() : node.otherwise()).accept(this);
  }

  @Override
  public Object visit(Term.While node) {
    while (turn(node)) {
      state.spend(1);
    }
    return Unit.VALUE;
  }

  /** Whether the loop goes on. A jump in the condition belongs to it too. */
  private boolean turn(Term.While loop) {
    try {
      boolean entered = holds(loop.condition());
      if (entered) {
        operand(loop.body());
      }
      return entered;
    } catch (Jump.Break jump) {
      return false;
    } catch (Jump.Continue jump) {
      return true;
    }
  }

  @Override
  public Object visit(Term.Match node) {
    List<Object> subjects = operands(node.subjects());
    for (Term.Case each : node.cases()) {
      Scope inner = match(each.patterns(), subjects, scope);
      if (inner != null && (each.guard() == null || in(inner).holds(each.guard()))) {
        return each.body().accept(in(inner));
      }
    }
    throw new IllegalStateException("the match checker lets no match miss a value");
  }

  /** The scope with the patterns' names, or null if some value does not match its pattern. */
  private static @Nullable Scope match(
      List<TypedPattern> patterns, List<Object> values, Scope outer) {
    Scope inner = outer;
    for (int i = 0; inner != null && i < patterns.size(); i++) {
      Object value = values.get(i);
      if (patterns.get(i) instanceof TypedPattern.Bind bind) {
        inner = inner.with(bind.variable(), value);
      } else if (patterns.get(i) instanceof TypedPattern.Literal literal) {
        inner = ValueOrder.ofScalars(literal.value(), value) == ValueOrder.EQUAL ? inner : null;
      } else if (patterns.get(i) instanceof TypedPattern.Con con && value instanceof Data data) {
        inner =
            data.constructor() == con.constructor()
                ? match(con.fields(), data.fields(), inner)
                : null;
      }
    }
    return inner;
  }

  /** Its operand is in tail position wherever the {@code return} itself stands. */
  @Override
  public Object visit(Term.Return node) {
    throw new Jump.Return(node.value().accept(new Evaluator(state, scope, function, true)));
  }

  @Override
  public Object visit(Term.Break node) {
    throw new Jump.Break();
  }

  @Override
  public Object visit(Term.Continue node) {
    throw new Jump.Continue();
  }
}
