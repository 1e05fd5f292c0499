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
import tau.core.FreeVariables;
import tau.core.Label;
import tau.runtime.Frame;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Variable;
import tau.util.Lists;

/**
 * Cuts up a function that may be too long for one method, such as a huge list or chain of {@code
 * else if}s. A piece takes its free variables as parameters, so it must not assign to them, or jump
 * out.
 */
public final class MethodSplitter extends ExprRewriter {
  /** In one method. A node takes some three bytes, of the 65,535 that a method may have. */
  private static final int MAX_NODES = 10_000;

  /** What a case's table entry and jump count as. */
  private static final int CASE_NODES = 3;

  private static final int PIECE_CASES = 64;
  private static final String PIECE = "$Part";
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

  /** What is left of each function is followed by its pieces. */
  public static CoreProgram run(CoreProgram program) {
    List<CoreFunction> functions = new ArrayList<>();
    for (CoreFunction function : program.functions()) {
      int size = ExprWalker.sum(function.body(), MethodSplitter::size);
      MethodSplitter splitter = new MethodSplitter(function.symbol());
      functions.add(size > MAX_NODES ? splitter.rewrite(function) : function);
      functions.addAll(splitter.pieces);
    }
    return program.with(functions);
  }

  private static int size(Expr node) {
    return node instanceof Expr.Switch choice ? 1 + CASE_NODES * choice.cases().size() : 1;
  }

  static boolean splitsInitialiser(CoreProgram split) {
    String piece = Frame.INITIALISER_SYMBOL + PIECE;
    return Lists.any(split.functions(), each -> each.symbol().name().startsWith(piece));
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
    Symbol name = Symbol.function(whole.name() + PIECE + (pieces.size() + 1), whole.span());
    pieces.add(new CoreFunction(name, CoreFunction.Role.INTERNAL, params, code.type(), code));
    return new Expr.Call(Span.HIDDEN, code.type(), name, Expr.gets(params));
  }

  /** A wide switch becomes a chain of narrow ones, each the default of the one before. */
  @Override
  public Expr visit(Expr.Switch node) {
    List<Expr.Case> cases = node.cases();
    if (cases.size() <= PIECE_CASES) {
      nodes += CASE_NODES * cases.size();
      return super.visit(node);
    }
    Variable subject = Variable.temporary("subject", node.subject().type());
    Expr chain = node.otherwise();
    int end = cases.size();
    do {
      List<Expr.Case> some = cases.subList(Math.max(0, end - PIECE_CASES), end);
      chain = new Expr.Switch(node.span(), node.type(), Expr.get(subject), some, chain);
      end -= some.size();
    } while (end > 0);
    return visit(new Expr.Let(Span.NONE, node.type(), subject, node.subject(), chain));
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
    if (!node.variable().isGlobal()) {
      reach = Math.min(reach, binders.getOrDefault(node.variable(), 0));
    }
    return super.visit(node);
  }
}
