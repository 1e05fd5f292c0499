package tau.jvm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.core.ExprWalker;
import tau.jasmin.code.Capacity;
import tau.typed.Variable;

/** Shares out the functions of a program that has too many constants or lines for one class. */
public final class ClassSplitter extends ExprWalker {
  /** A program, and the functions of each of its classes. */
  public record Plan(CoreProgram program, List<List<CoreFunction>> parts) {}

  /** A reference to a member: itself, its class, their names, its descriptor, and a pair. */
  private static final int CONSTANTS_PER_MENTION = 6;

  private static final int MAX_MENTIONS = Capacity.CLASSIC_CONSTANTS / CONSTANTS_PER_MENTION / 2;

  private final List<CoreFunction> functions = new ArrayList<>();
  private final Set<Object> mentions = new HashSet<>();
  private int nodes;

  private ClassSplitter() {}

  /** A part ends when it is half full, which leaves room for the function that fills it. */
  public static Plan run(CoreProgram program) {
    boolean fewLines = LineNumbers.fitInRanges(program.files());
    ClassSplitter part = new ClassSplitter();
    List<List<CoreFunction>> parts = new ArrayList<>(List.of(part.functions));
    for (CoreFunction function : program.functions()) {
      if (part.mentions.size() > MAX_MENTIONS || (!fewLines && part.nodes > LineNumbers.MAX / 2)) {
        part = new ClassSplitter();
        parts.add(part.functions);
      }
      part.functions.add(function);
      part.mentions.add(function.symbol());
      part.walk(function);
    }
    return new Plan(program, parts);
  }

  @Override
  public void walk(Expr expr) {
    nodes++;
    if (expr instanceof Expr.Call call) {
      mentions.add(call.function());
    } else if (expr instanceof Expr.Closure closure) {
      mentions.add(closure.function().name());
    } else if (expr instanceof Expr.Const constant) {
      mentions.add(constant.value());
    } else if (expr instanceof Expr.Construct construct) {
      mentions.add(List.of(construct.type(), construct.constructor()));
    } else if (expr instanceof Expr.Field field) {
      mentions.add(List.of(field.value().type(), field.constructor(), field.index()));
    } else if (expr instanceof Expr.Apply apply) {
      mentions.add(apply.function().type());
    }
    super.walk(expr);
  }

  @Override
  protected void use(Variable variable) {
    if (variable.isGlobal()) {
      mentions.add(variable);
    }
  }
}
