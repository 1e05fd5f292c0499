package tau.jvm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.jasmin.code.Capacity;
import tau.typed.Variable;

/** Shares out the functions of a program that has too many constants or lines for one class. */
final class ClassSplitter extends ExprRewriter {
  /** A reference to a member: itself, its class, their names, its descriptor, and a pair. */
  private static final int CONSTANTS_PER_MENTION = 6;

  private static final int MAX_MENTIONS = Capacity.CLASSIC_CONSTANTS / CONSTANTS_PER_MENTION / 2;

  private final Set<Object> mentions = new HashSet<>();
  private final List<CoreFunction> functions = new ArrayList<>();
  private int nodes;

  private ClassSplitter() {}

  /** A part ends when it is half full, which leaves room for the function that fills it. */
  static List<List<CoreFunction>> of(CoreProgram program) {
    int maxNodes =
        LineNumbers.fitInRanges(program.files()) ? Integer.MAX_VALUE : LineNumbers.MAX / 2;
    ClassSplitter part = new ClassSplitter();
    List<List<CoreFunction>> parts = new ArrayList<>(List.of(part.functions));
    for (CoreFunction whole : program.functions()) {
      for (CoreFunction function : MethodSplitter.split(whole)) {
        if (part.mentions.size() > MAX_MENTIONS || part.nodes > maxNodes) {
          part = new ClassSplitter();
          parts.add(part.functions);
        }
        part.functions.add(function);
        part.mentions.add(function.symbol());
        part.rewrite(function);
      }
    }
    return parts;
  }

  @Override
  public Expr rewrite(Expr expr) {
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
    return super.rewrite(expr);
  }

  @Override
  protected Variable use(Variable variable) {
    if (variable.isGlobal()) {
      mentions.add(variable);
    }
    return variable;
  }
}
