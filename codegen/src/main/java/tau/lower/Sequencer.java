package tau.lower;

import java.util.ArrayList;
import java.util.List;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.typed.Variable;

/**
 * Ensures that no value waits on the operand stack during a loop or a jump: {@code f(a, { while ...
 * })} becomes {@code let t = a in let u = { while ... } in f(t, u)}. A jump would leave such a
 * value behind, and HotSpot never compiles a loop above one.
 */
public final class Sequencer extends ExprRewriter {
  private record Saved(Variable variable, Expr value) {}

  private final List<Saved> saved = new ArrayList<>();
  private int jumpsSeen;
  private boolean savedAny;

  private Sequencer() {}

  public static CoreProgram run(CoreProgram program) {
    return new Sequencer().rewrite(program);
  }

  /** Most functions need nothing, and then the copy is not kept. */
  @Override
  public CoreFunction rewrite(CoreFunction function) {
    savedAny = false;
    CoreFunction copy = super.rewrite(function);
    return savedAny ? copy : function;
  }

  @Override
  public Expr rewrite(Expr expr) {
    int mark = saved.size();
    Expr result = expr.accept(this);
    if (expr instanceof Expr.Jump || expr instanceof Expr.Return) {
      jumpsSeen++;
    }
    while (saved.size() > mark) {
      Saved operand = saved.remove(saved.size() - 1);
      result = Expr.let(operand.variable(), operand.value(), result);
    }
    return result;
  }

  /** Nothing waits while the first operand runs, so that one alone may stay where it is. */
  @Override
  protected List<Expr> operands(List<Expr> operands) {
    List<Expr> rewritten = new ArrayList<>();
    int lastJumping = 0;
    for (Expr operand : operands) {
      int before = jumpsSeen;
      rewritten.add(rewrite(operand));
      lastJumping = jumpsSeen > before ? rewritten.size() - 1 : lastJumping;
    }
    for (int i = 0; lastJumping > 0 && i <= lastJumping; i++) {
      Expr operand = rewritten.get(i);
      if (!operand.isAtom()) {
        Variable temporary = Variable.temporary("operand" + (i + 1), operand.type());
        saved.add(new Saved(temporary, operand));
        savedAny = true;
        rewritten.set(i, new Expr.Get(operand.span(), temporary));
      }
    }
    return rewritten;
  }
}
