package tau.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.core.ExprWalker;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Variable;
import tau.types.Type;

/**
 * Each closure is a class, and thousands of classes are slow to assemble and to load. So in a
 * program with that many, closures of one type become {@code closure(dispatch, i, captured)}, where
 * {@code dispatch} switches on {@code i} to call the function.
 */
public final class ClosureMerging extends ExprRewriter {
  private static final int MAX_UNMERGED = 500;
  private static final int MAX_CASES = 64;

  private record Dispatcher(
      Symbol symbol, List<Variable> params, Type result, List<Expr.Case> cases) {}

  private final List<Dispatcher> dispatchers = new ArrayList<>();

  /** The latest dispatcher, by the types that it captures and the type of the closure. */
  private final Map<List<Object>, Dispatcher> latest = new HashMap<>();

  private ClosureMerging() {}

  public static CoreProgram run(CoreProgram program) {
    int closures = 0;
    for (CoreFunction function : program.functions()) {
      closures += ExprWalker.count(function.body(), node -> node instanceof Expr.Closure);
    }
    if (closures <= MAX_UNMERGED) {
      return program;
    }
    ClosureMerging pass = new ClosureMerging();
    List<CoreFunction> functions = new ArrayList<>(pass.rewrite(program).functions());
    for (Dispatcher each : pass.dispatchers) {
      Expr which = Expr.get(each.params.get(0));
      Expr body = new Expr.Switch(Span.NONE, each.result, which, each.cases, null);
      functions.add(
          new CoreFunction(
              each.symbol, CoreFunction.Role.INTERNAL, each.params, each.result, body));
    }
    return program.with(functions);
  }

  @Override
  public Expr visit(Expr.Closure node) {
    List<Expr> captured = operands(node.captured());
    Dispatcher dispatcher = dispatcherFor(node);
    int which = dispatcher.cases.size();
    List<Expr> arguments = Expr.gets(dispatcher.params.subList(1, dispatcher.params.size()));
    Expr call = new Expr.Call(Span.NONE, dispatcher.result, node.function(), arguments);
    dispatcher.cases.add(new Expr.Case(which, call));
    captured.add(0, new Expr.Const(Span.NONE, Type.INT, which));
    return new Expr.Closure(node.span(), node.type(), dispatcher.symbol, captured);
  }

  private Dispatcher dispatcherFor(Expr.Closure closure) {
    List<Type> types = Expr.typesOf(closure.captured());
    List<Object> key = List.of(List.copyOf(types), closure.type());
    Dispatcher dispatcher = latest.get(key);
    if (dispatcher == null || dispatcher.cases.size() == MAX_CASES) {
      List<Variable> params = new ArrayList<>(List.of(Variable.temporary("which", Type.INT)));
      types.addAll(closure.type().params());
      for (Type type : types) {
        params.add(Variable.temporary("arg" + params.size(), type));
      }
      Symbol symbol = Symbol.function("dispatch$" + (dispatchers.size() + 1), Span.NONE);
      dispatcher = new Dispatcher(symbol, params, closure.type().result(), new ArrayList<>());
      dispatchers.add(dispatcher);
      latest.put(key, dispatcher);
    }
    return dispatcher;
  }
}
