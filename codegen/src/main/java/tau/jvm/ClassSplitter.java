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

  /** In one method. A node takes some three bytes, of the 65,535 that a method may have. */
  private static final int MAX_NODES = 10_000;

  private final List<CoreFunction> functions = new ArrayList<>();
  private final Set<Object> mentions = new HashSet<>();
  private int nodes;

  private ClassSplitter() {}

  /** A part ends when it is half full, which leaves room for the function that fills it. */
  static List<List<CoreFunction>> of(CoreProgram program) {
    boolean fewLines = LineNumbers.fitInRanges(program.files());
    ClassSplitter part = new ClassSplitter();
    List<List<CoreFunction>> parts = new ArrayList<>(List.of(part.functions));
    for (ClassSplitter method : methods(program)) {
      if (part.mentions.size() > MAX_MENTIONS || (!fewLines && part.nodes > LineNumbers.MAX / 2)) {
        part = new ClassSplitter();
        parts.add(part.functions);
      }
      part.functions.addAll(method.functions);
      part.mentions.addAll(method.mentions);
      part.nodes += method.nodes;
    }
    return parts;
  }

  private static List<ClassSplitter> methods(CoreProgram program) {
    List<ClassSplitter> methods = new ArrayList<>();
    for (CoreFunction function : program.functions()) {
      ClassSplitter whole = count(function);
      if (whole.nodes <= MAX_NODES) {
        methods.add(whole);
      } else {
        MethodSplitter.split(function).forEach(piece -> methods.add(count(piece)));
      }
    }
    return methods;
  }

  private static ClassSplitter count(CoreFunction function) {
    ClassSplitter count = new ClassSplitter();
    count.functions.add(function);
    count.mentions.add(function.symbol());
    count.rewrite(function);
    return count;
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
