package tau.repl;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.runtime.Failure;
import tau.source.Span;
import tau.typed.Extern;
import tau.types.Type;

/** Lets Ctrl-C end an entry. Java cannot stop a thread, so each call and each loop looks first. */
public final class Interrupts extends ExprRewriter {
  private static final AtomicBoolean REQUESTED = new AtomicBoolean();
  private static final Extern POLL =
      new Extern(
          Span.NONE, Interrupts.class.getName(), "poll", Type.function(List.of(), Type.UNIT));

  Interrupts() {}

  static void request(boolean requested) {
    REQUESTED.set(requested);
  }

  /** Called by compiled code. */
  public static void poll() {
    if (REQUESTED.get()) {
      throw new Failure("interrupted");
    }
  }

  private static Expr polling(Expr body) {
    Expr poll = new Expr.External(Span.NONE, Type.UNIT, POLL, List.of());
    return new Expr.Sequence(body.span(), body.type(), poll, body);
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    return function.with(polling(rewrite(function.body())));
  }

  @Override
  public Expr visit(Expr.Loop node) {
    Expr.Loop loop = (Expr.Loop) super.visit(node);
    return new Expr.Loop(
        loop.span(), loop.type(), loop.label(), loop.initial(), polling(loop.body()));
  }
}
