package tau.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.CoreFunction;
import tau.core.CoreFunction.Role;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.core.Label;
import tau.runtime.Frame;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Function;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TypedProgram;
import tau.typed.Variable;
import tau.types.DataTypes;
import tau.types.Type;
import tau.util.Lists;

/** From the monomorphic typed tree to the core tree: matches become tests, and loops jumps. */
public final class Lowering implements Term.Visitor<Expr> {
  private static final class LoopLabels {
    final Label start = new Label("While", List.of());
    final Label end = new Label("Break", List.of());
    boolean broken;
  }

  private final Map<Symbol, Variable> localFunctions = new HashMap<>();
  private final Map<Variable, Variable> aliases = new HashMap<>();
  private final Deque<LoopLabels> loops = new ArrayDeque<>();

  private Lowering() {}

  public static CoreProgram run(TypedProgram program) {
    Lowering pass = new Lowering();
    List<CoreFunction> functions = new ArrayList<>();
    if (!program.initialisers().isEmpty()) {
      functions.add(pass.initialiser(program.initialisers()));
    }
    program.exports().forEach(each -> functions.add(pass.lower(each, Role.EXPORTED)));
    program.functions().forEach(each -> functions.add(pass.lower(each, Role.INTERNAL)));
    return new CoreProgram(program.files(), program.globals(), functions);
  }

  private CoreFunction initialiser(List<Term> assignments) {
    Expr body = Expr.unit();
    for (int i = assignments.size() - 1; i >= 0; i--) {
      body = Expr.then(lower(assignments.get(i)), body);
    }
    Symbol name = Symbol.function(Frame.INITIALISER_SYMBOL, assignments.get(0).span());
    return new CoreFunction(name, Role.INITIALISER, List.of(), Type.UNIT, body);
  }

  private CoreFunction lower(Function function, Role role) {
    Expr body = lower(function.body());
    return new CoreFunction(function.symbol(), role, function.params(), function.result(), body);
  }

  Expr lower(Term term) {
    return term.accept(this);
  }

  private List<Expr> lower(List<Term> terms) {
    return Lists.map(terms, this::lower);
  }

  /** From now on, a pattern's name reads the variable that holds its value. */
  void alias(Variable name, Variable holder) {
    aliases.put(name, holder);
  }

  @Override
  public Expr visit(Term.Literal node) {
    return new Expr.Const(node.span(), node.type(), node.value());
  }

  @Override
  public Expr visit(Term.Get node) {
    return new Expr.Get(node.span(), aliases.getOrDefault(node.variable(), node.variable()));
  }

  @Override
  public Expr visit(Term.Assign node) {
    return new Expr.Assign(node.span(), node.variable(), lower(node.value()));
  }

  @Override
  public Expr visit(Term.FunctionRef node) {
    Variable local = localFunctions.get(node.function());
    return local != null
        ? new Expr.Get(node.span(), local)
        : new Expr.Closure(node.span(), node.type(), node.function(), List.of());
  }

  @Override
  public Expr visit(Term.Call node) {
    Expr callee = lower(node.callee());
    return callee instanceof Expr.Closure known
        ? new Expr.Call(node.span(), node.type(), known.function(), lower(node.arguments()))
        : new Expr.Apply(node.span(), node.type(), callee, lower(node.arguments()));
  }

  @Override
  public Expr visit(Term.Operation node) {
    List<Expr> operands = lower(node.operands());
    return node.primitive() == Primitive.LINK
        ? Expr.link(DataTypes.CONS, operands.get(0), operands.get(1), operands.get(2))
        : new Expr.Operation(node.span(), node.type(), node.primitive(), operands);
  }

  @Override
  public Expr visit(Term.External node) {
    return new Expr.External(node.span(), node.type(), node.method(), lower(node.arguments()));
  }

  @Override
  public Expr visit(Term.Construct node) {
    return new Expr.Construct(node.span(), node.type(), node.constructor(), lower(node.fields()));
  }

  @Override
  public Expr visit(Term.Lambda node) {
    return new Expr.Lambda(node.span(), node.type(), node.params(), lower(node.body()));
  }

  @Override
  public Expr visit(Term.Let node) {
    return new Expr.Let(
        node.span(), node.type(), node.variable(), lower(node.value()), lower(node.body()));
  }

  @Override
  public Expr visit(Term.LetFun node) {
    Function function = node.function();
    Symbol symbol = function.symbol();
    Variable name = new Variable(symbol.name(), function.type(), symbol.span(), false, false);
    localFunctions.put(symbol, name);
    Expr value =
        new Expr.Lambda(node.span(), name.type(), function.params(), lower(function.body()));
    return new Expr.Let(Span.NONE, node.type(), name, value, lower(node.body()));
  }

  @Override
  public Expr visit(Term.Sequence node) {
    return new Expr.Sequence(Span.NONE, node.type(), lower(node.first()), lower(node.rest()));
  }

  @Override
  public Expr visit(Term.If node) {
    Expr condition = lower(node.condition());
    return new Expr.If(
        node.span(), node.type(), condition, lower(node.then()), lower(node.otherwise()));
  }

  /** {@code While: if condition then { body; goto While }; Break:} */
  @Override
  public Expr visit(Term.While node) {
    LoopLabels labels = new LoopLabels();
    loops.push(labels);
    Expr condition = lower(node.condition());
    Expr again = new Expr.Jump(Span.NONE, Type.UNIT, labels.start, List.of());
    Expr round = Expr.then(lower(node.body()), again);
    loops.pop();
    Expr test = new Expr.If(node.span(), Type.UNIT, condition, round, Expr.unit());
    Expr loop = new Expr.Loop(Span.NONE, Type.UNIT, labels.start, List.of(), test);
    return labels.broken
        ? new Expr.Join(Span.NONE, Type.UNIT, labels.end, loop, Expr.unit())
        : loop;
  }

  @Override
  public Expr visit(Term.Match node) {
    return MatchCompiler.compile(node, this);
  }

  @Override
  public Expr visit(Term.Return node) {
    return new Expr.Return(node.span(), node.type(), lower(node.value()));
  }

  @Override
  public Expr visit(Term.Break node) {
    loops.element().broken = true;
    return new Expr.Jump(node.span(), node.type(), loops.element().end, List.of());
  }

  @Override
  public Expr visit(Term.Continue node) {
    return new Expr.Jump(node.span(), node.type(), loops.element().start, List.of());
  }
}
