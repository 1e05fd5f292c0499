package tau.optimise;

import java.util.ArrayList;
import java.util.List;
import tau.Num;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.runtime.Frame;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Variable;
import tau.types.Type;
import tau.util.Lists;

/**
 * Builds constant data once, in a global, where the code would build it each time that it runs:
 * {@code Some(0)}, {@code [1, 2]}, {@code 0.5N}. No program can tell one such value from another.
 */
final class ConstantData extends Rewrite {
  /** The initialiser has to stay within the limit of one method. */
  private static final int MAX_NODES = 1000;

  /** What has been moved out of all the functions so far. */
  private static final class Pool {
    final List<Variable> globals = new ArrayList<>();
    final List<Expr> assignments = new ArrayList<>();
    int nodes;
  }

  private final Pool pool;

  private ConstantData(Census census, Pool pool) {
    super("constant data", census);
    this.pool = pool;
  }

  static CoreProgram run(CoreProgram program, Facts facts) {
    Pool pool = new Pool();
    List<CoreFunction> functions = new ArrayList<>();
    Symbol name = Symbol.function(Frame.INITIALISER_SYMBOL, Span.NONE);
    CoreFunction initialiser =
        new CoreFunction(name, CoreFunction.Role.INITIALISER, List.of(), Type.UNIT, Expr.unit());
    for (CoreFunction function : program.functions()) {
      if (function.role() == CoreFunction.Role.INITIALISER) {
        initialiser = function;
      } else {
        functions.add(new ConstantData(Census.of(function, facts), pool).rewrite(function));
      }
    }
    if (pool.globals.isEmpty()) {
      return program;
    }
    Expr body = initialiser.body();
    for (int i = pool.assignments.size() - 1; i >= 0; i--) {
      body = Expr.then(pool.assignments.get(i), body);
    }
    functions.add(0, initialiser.with(body));
    return new CoreProgram(
        program.files(), Lists.concat(pool.globals, program.globals()), functions);
  }

  @Override
  public Expr rewrite(Expr expr) {
    int size = allocates(expr) ? sizeIfConstant(expr, MAX_NODES - pool.nodes) : -1;
    if (size < 0) {
      return super.rewrite(expr);
    }
    changed(expr.span(), quote(expr) + " is built once");
    pool.nodes += size;
    String name = "constant$" + (pool.globals.size() + 1);
    Variable global = new Variable(name, expr.type(), Span.NONE, false, true);
    pool.globals.add(global);
    pool.assignments.add(new Expr.Assign(Span.NONE, global, expr));
    return new Expr.Get(expr.span(), global);
  }

  /** A cell that ConsLoops fills in later is mutable, so it is not moved. */
  @Override
  public Expr visit(Expr.Let node) {
    return census.isFilledIn(node.variable())
        ? Expr.let(node.variable(), node.value().accept(this), rewrite(node.body()))
        : super.visit(node);
  }

  /** A whole Num that fits a long is cheaper to build in place than to load. */
  private static boolean allocates(Expr expr) {
    if (expr instanceof Expr.Const constant && constant.value() instanceof Num number) {
      return !number.equals(Num.of(number.toLong()));
    }
    return expr instanceof Expr.Construct data && !data.fields().isEmpty();
  }

  /** The number of nodes, or -1 if the value is not constant or has more than the limit. */
  private static int sizeIfConstant(Expr expr, int limit) {
    if (limit <= 0 || !(expr instanceof Expr.Construct data)) {
      return limit > 0 && expr instanceof Expr.Const ? 1 : -1;
    }
    int size = 1;
    for (Expr field : data.fields()) {
      int more = sizeIfConstant(field, limit - size);
      if (more < 0) {
        return -1;
      }
      size += more;
    }
    return size;
  }
}
