package tau.optimise;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.source.Span;
import tau.typed.Primitive;
import tau.typed.Variable;
import tau.types.Type;

/**
 * Common subexpression elimination for calls: keeps the result of a pure call that may be made
 * again with the same arguments. Which of the calls runs first can depend on the path, so each
 * becomes <code>{ if !known then { saved := call;
 * known := true }; saved }</code>; no call runs earlier than it did, or on a path where it did not.
 */
final class Sharing extends Rewrite {
  private record Memo(Variable known, Variable saved, Expr placeholder, Expr scope) {}

  /** Each costs two variables in the function's frame. */
  private static final int MAX_MEMOS = 6;

  private final Map<ValueNumbering.Value, Memo> memos = new LinkedHashMap<>();
  private final IdentityHashMap<Expr, Memo> byCall = new IdentityHashMap<>();

  /** A tail call has no later one to save its result for, and has to stay a tail call. */
  private final Set<Expr> lastCalls = Exprs.identitySet();

  Sharing(Census census) {
    super("sharing", census);
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    if (census.calls().isEmpty() || census.size() > Growth.MAX_SIZE) {
      return function;
    }
    for (ValueNumbering.PureCall site : ValueNumbering.repeatedCalls(census)) {
      Type type = site.call().type();
      Expr placeholder = Exprs.placeholder(type);
      if (placeholder != null && memos.size() < MAX_MEMOS) {
        Memo memo =
            new Memo(var("known", Type.BOOL), var("saved", type), placeholder, site.scope());
        memos.putIfAbsent(site.value(), memo);
      }
      if (memos.containsKey(site.value())) {
        byCall.put(site.call(), memos.get(site.value()));
      }
    }
    lastCalls.addAll(Tails.of(function.body()));
    return memos.isEmpty() ? function : super.rewrite(function);
  }

  private static Variable var(String name, Type type) {
    return new Variable(name, type, Span.NONE, true, false);
  }

  @Override
  public Expr rewrite(Expr expr) {
    Expr code = super.rewrite(expr);
    for (Memo memo : memos.values()) {
      if (memo.scope() == expr) {
        code = Expr.let(memo.saved(), memo.placeholder(), code);
        code = Expr.let(memo.known(), Exprs.constant(Span.NONE, false), code);
      }
    }
    return code;
  }

  @Override
  public Expr visit(Expr.Call node) {
    Memo memo = byCall.get(node);
    if (memo == null) {
      return super.visit(node);
    }
    changed(node.span(), quote(node) + " reuses the result of an equal call");
    if (lastCalls.contains(node)) {
      return Exprs.choose(Expr.get(memo.known()), Expr.get(memo.saved()), super.visit(node));
    }
    Expr save =
        Expr.then(
            new Expr.Assign(Span.NONE, memo.saved(), super.visit(node)),
            new Expr.Assign(Span.NONE, memo.known(), Exprs.constant(Span.NONE, true)));
    Expr unknown =
        new Expr.Operation(Span.NONE, Type.BOOL, Primitive.NOT, List.of(Expr.get(memo.known())));
    return Expr.then(Exprs.choose(unknown, save, Expr.unit()), Expr.get(memo.saved()));
  }
}
