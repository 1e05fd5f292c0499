package tau.lower;

import java.util.List;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.core.ExprWalker;
import tau.core.Label;
import tau.source.Span;

/**
 * Turns a function's calls to itself in tail position into jumps to its start. The loop binds the
 * function's own parameters again, so a back end can keep them where they are.
 */
public final class TailCalls extends ExprRewriter {
  public static final String LABEL = "Start";

  private final CoreFunction function;
  private final Label start;

  /** Whether the value of the expression being rewritten is the function's result. */
  private boolean last;

  private boolean looped;

  private TailCalls(CoreFunction function) {
    this.function = function;
    this.start = new Label(LABEL, function.params());
  }

  public static CoreProgram run(CoreProgram program) {
    return program.map(TailCalls::toLoop);
  }

  public static CoreFunction toLoop(CoreFunction function) {
    TailCalls pass = new TailCalls(function);
    if (ExprWalker.count(function.body(), pass::isSelfCall) == 0) {
      return function;
    }
    Expr body = pass.rewrite(function.body(), true);
    if (!pass.looped) {
      return function;
    }
    List<Expr> initial = Expr.gets(function.params());
    return function.with(new Expr.Loop(Span.NONE, function.result(), pass.start, initial, body));
  }

  private boolean isSelfCall(Expr expr) {
    return expr instanceof Expr.Call call && call.function() == function.symbol();
  }

  private Expr rewrite(Expr expr, boolean isLast) {
    boolean wasLast = last;
    last = isLast;
    Expr rewritten = expr.accept(this);
    last = wasLast;
    return rewritten;
  }

  @Override
  public Expr rewrite(Expr expr) {
    return rewrite(expr, false);
  }

  @Override
  protected Expr tail(Expr expr) {
    return rewrite(expr, last);
  }

  @Override
  public Expr visit(Expr.Call node) {
    if (!last || !isSelfCall(node)) {
      return super.visit(node);
    }
    looped = true;
    return new Expr.Jump(node.span(), node.type(), start, operands(node.arguments()));
  }

  @Override
  public Expr visit(Expr.Return node) {
    return new Expr.Return(node.span(), node.type(), rewrite(node.value(), true));
  }

  /** No jump leaves a lambda. */
  @Override
  public Expr visit(Expr.Lambda node) {
    return node;
  }
}
