package tau.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.core.FreeVariables;
import tau.core.Label;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Variable;

/**
 * Cuts up a function that may be too long for one method, such as a huge list or chain of {@code
 * else if}s. A piece takes its free variables as parameters, so it must not assign to them, or jump
 * out.
 */
final class MethodSplitter extends ExprRewriter {
  private static final int PIECE_NODES = 100;
  private static final int MAX_PARAMETERS = 100;

  private final Symbol whole;
  private final List<CoreFunction> pieces = new ArrayList<>();

  /** The number of the node that binds each variable and label, counting from 1. */
  private final Map<Object, Integer> binders = new HashMap<>();

  private int nodes;
  private int nodesCut;

  /** The outermost binder that the current node assigns or jumps to; 0 is the function itself. */
  private int reach = Integer.MAX_VALUE;

  private MethodSplitter(Symbol whole) {
    this.whole = whole;
  }

  /** What is left of the function, and then its pieces. */
  static List<CoreFunction> split(CoreFunction function) {
    MethodSplitter splitter = new MethodSplitter(function.symbol());
    splitter.pieces.add(0, splitter.rewrite(function));
    return splitter.pieces;
  }

  @Override
  public Expr rewrite(Expr expr) {
    int keptBefore = nodes - nodesCut;
    int number = ++nodes;
    int outerReach = reach;
    reach = expr instanceof Expr.Return ? 0 : Integer.MAX_VALUE;
    Expr result = super.rewrite(expr);
    if (nodes - nodesCut - keptBefore >= PIECE_NODES && reach >= number) {
      result = cut(result);
      nodesCut = nodes - keptBefore;
    }
    reach = Math.min(reach, outerReach);
    return result;
  }

  private Expr cut(Expr code) {
    List<Variable> params = List.copyOf(FreeVariables.of(code));
    if (params.size() > MAX_PARAMETERS) {
      reach = 0;
      return code;
    }
    Symbol name = Symbol.function(whole.name() + "$Part" + (pieces.size() + 1), whole.span());
    pieces.add(new CoreFunction(name, CoreFunction.Role.INTERNAL, params, code.type(), code));
    return new Expr.Call(Span.HIDDEN, code.type(), name, params.stream().map(Expr::get).toList());
  }

  @Override
  protected Variable bind(Variable variable) {
    binders.put(variable, nodes);
    return variable;
  }

  @Override
  protected Label bind(Label label) {
    binders.put(label, nodes);
    return super.bind(label);
  }

  @Override
  protected Label use(Label label) {
    reach = Math.min(reach, binders.getOrDefault(label, 0));
    return label;
  }

  @Override
  public Expr visit(Expr.Assign node) {
    // A constant global is a final field, which only the initialiser itself may set.
    if (!node.variable().isGlobal() || !node.variable().isMutable()) {
      reach = Math.min(reach, binders.getOrDefault(node.variable(), 0));
    }
    return super.visit(node);
  }
}
