package tau.c;

import static tau.c.CSyntax.UNIT;
import static tau.c.CSyntax.bare;
import static tau.c.CSyntax.call;
import static tau.c.Destination.NOWHERE;
import static tau.c.Destination.OPERAND;
import static tau.c.Destination.RESULT;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.Label;
import tau.source.Span;
import tau.typed.Variable;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * Compiles one function, its operands already named, to C. A visit writes the statements that a
 * node needs and gives the C expression for its value. A node with branches instead hands its
 * destination on to them, and gives UNIT, as one with no value does.
 */
final class CEmitter implements Expr.Visitor<String> {
  /** A C function, as its declaration and its statements. */
  record Definition(String head, String body) {}

  private final CWriter code = new CWriter();
  private final CLabels labels = new CLabels(code);
  private final Operands.Ordered function;
  private final CLinkage linkage;
  private final Layouts layouts;
  private final CLocals locals;
  private final SourceComments notes;
  private Destination destination = NOWHERE;
  private boolean returns;

  private CEmitter(Operands.Ordered function, Set<Variable> roots, CLinkage linkage) {
    this.function = function;
    this.linkage = linkage;
    this.layouts = linkage.layouts();
    this.locals = new CLocals(code, linkage, roots);
    this.notes = new SourceComments(code, linkage, function.tree());
  }

  static Definition emit(Operands.Ordered function, Set<Variable> roots, CLinkage linkage) {
    return new CEmitter(function, roots, linkage).define(function.tree());
  }

  /** {@code inline} lets the C compiler unroll a recursion as far as it would one written in C. */
  private Definition define(CoreFunction function) {
    List<String> params = Lists.map(function.params(), locals::parameter);
    CType result = CType.of(function.result());
    compile(function.body(), result == CType.UNIT ? NOWHERE : RESULT);
    if (result != CType.UNIT && !returns) {
      code.line("abort(); /* never reached */");
    }
    locals.finish();
    String head = call(linkage.function(function.symbol()), "Slot *fp", params);
    return new Definition("static inline " + result.result() + " " + head, code.toString());
  }

  private void compile(Expr expr, Destination target) {
    if (!code.isReachable()) {
      return;
    }
    notes.quote(expr.span());
    String value = evaluate(expr, target);
    if (!value.equals(UNIT)) {
      code.line(target.statement(value));
      if (target.equals(RESULT)) {
        returns = true;
        code.stop();
      }
    }
  }

  private String evaluate(Expr expr, Destination target) {
    Span outerSpan = notes.enter(expr);
    Destination outer = destination;
    destination = target;
    String value = expr.accept(this);
    destination = outer;
    notes.leave(outerSpan);
    return value;
  }

  private String operand(Expr expr) {
    return evaluate(expr, OPERAND);
  }

  private List<String> operands(List<Expr> exprs) {
    return Lists.map(exprs, this::operand);
  }

  /** A macro of the library, such as {@code AT(3)}, on the number of this site. */
  private String site(String macro) {
    return macro + "(" + locals.site(notes.call(), destination.equals(RESULT)) + ")";
  }

  /** An action with no value, or whose value is not wanted, is a statement at once. */
  private String act(Expr node, String action) {
    if (!isUnit(node.type()) && !destination.equals(NOWHERE)) {
      return action;
    }
    code.line(action + ";");
    return UNIT;
  }

  private static boolean isUnit(Type type) {
    return type.kind() == Kind.UNIT;
  }

  @Override
  public String visit(Expr.Const node) {
    return node.value() instanceof String text
        ? layouts.literal(text)
        : CSyntax.constant(node.value());
  }

  @Override
  public String visit(Expr.Get node) {
    return isUnit(node.type()) ? UNIT : locals.read(node.variable());
  }

  @Override
  public String visit(Expr.Assign node) {
    compile(node.value(), into(node.variable()));
    if (!code.isReachable() && node.variable().isGlobal() && !isUnit(node.variable().type())) {
      // The value never came, and C would warn of a global that nothing mentions.
      code.line("(void)" + locals.place(node.variable()) + ";");
    }
    return UNIT;
  }

  private Destination into(Variable variable) {
    return isUnit(variable.type()) ? NOWHERE : new Destination(locals.place(variable) + " = ");
  }

  @Override
  public String visit(Expr.Call node) {
    String function = linkage.function(node.function());
    return act(node, call(function, site("CALL"), operands(node.arguments())));
  }

  @Override
  public String visit(Expr.Apply node) {
    List<String> arguments = operands(Lists.concat(List.of(node.function()), node.arguments()));
    return act(node, call(layouts.applier(node.function().type()), site("CALL"), arguments));
  }

  @Override
  public String visit(Expr.Lambda node) {
    throw new IllegalStateException("closure conversion leaves no lambda");
  }

  @Override
  public String visit(Expr.Closure node) {
    String closure = layouts.closure(node, linkage.function(node.function()));
    return node.captured().isEmpty() ? closure : make(closure, node.captured());
  }

  @Override
  public String visit(Expr.Operation node) {
    String operation =
        new CPrimitives(node, operands(node.operands()), () -> site("AT")).expression();
    if (node.primitive().stops()) {
      code.leave(operation + ";");
      return UNIT;
    }
    return Ordering.ofNode(node) == Ordering.ACTS ? act(node, operation) : operation;
  }

  @Override
  public String visit(Expr.External node) {
    throw new IllegalStateException("a program with an extern is refused");
  }

  @Override
  public String visit(Expr.Construct node) {
    return node.fields().isEmpty()
        ? layouts.constant(node.type(), node.constructor())
        : make(layouts.maker(node.type(), node.constructor()), node.fields());
  }

  private String make(String maker, List<Expr> fields) {
    return call(maker, site("AT"), operands(fields));
  }

  @Override
  public String visit(Expr.Field node) {
    Expr value = node.value();
    return layouts.field(operand(value), value.type(), node.constructor(), node.index());
  }

  @Override
  public String visit(Expr.SetField node) {
    Expr target = node.target();
    String field = layouts.field(operand(target), target.type(), node.constructor(), node.index());
    return act(node, field + " = " + bare(operand(node.value())));
  }

  /** {@code Int x = value; body}, after which x's slot is free again. */
  @Override
  public String visit(Expr.Let node) {
    int scope = locals.enter();
    bind(node.variable(), node.value());
    compile(node.body(), destination);
    locals.leave(scope);
    return UNIT;
  }

  /** A value that comes from several branches needs its variable declared before them. */
  private void bind(Variable variable, Expr value) {
    if (isUnit(variable.type())) {
      compile(value, NOWHERE);
      return;
    }
    notes.quote(value.span());
    String start = branches(value) ? locals.declare(variable) : locals.define(variable);
    compile(value, new Destination(start));
    locals.bound(variable);
  }

  private boolean branches(Expr value) {
    if (value instanceof Expr.Let let) {
      return branches(let.body());
    }
    if (value instanceof Expr.Sequence sequence) {
      return branches(sequence.rest());
    }
    return value instanceof Expr.If
        ? !function.isExpression(value)
        : value instanceof Expr.Switch || value instanceof Expr.Join || value instanceof Expr.Loop;
  }

  @Override
  public String visit(Expr.Sequence node) {
    compile(node.first(), NOWHERE);
    compile(node.rest(), destination);
    return UNIT;
  }

  /** {@code if (condition) { then } else { otherwise }}, with no {@code else} after a jump. */
  @Override
  public String visit(Expr.If node) {
    if (function.isExpression(node) && (!destination.equals(RESULT) || node.isShortCircuit())) {
      return conditional(node);
    }
    Destination target = destination;
    code.line("if (" + bare(operand(node.condition())) + ") {");
    boolean goesOn = code.branch(() -> compile(node.then(), target));
    if (goesOn && !(node.otherwise() instanceof Expr.Const && target.equals(NOWHERE))) {
      code.line("} else {");
      code.branch(() -> compile(node.otherwise(), target));
    }
    code.line("}");
    code.arrive(true);
    if (!goesOn) {
      compile(node.otherwise(), target);
    }
    return UNIT;
  }

  private String conditional(Expr.If node) {
    String condition = operand(node.condition());
    if (node.isAnd()) {
      return CSyntax.infix(condition, "&&", operand(node.then()));
    }
    return node.isShortCircuit()
        ? CSyntax.infix(condition, "||", operand(node.otherwise()))
        : CSyntax.infix(condition, "? " + operand(node.then()) + " :", operand(node.otherwise()));
  }

  /** The last branch is the default, so that C can see that one of them runs. */
  @Override
  public String visit(Expr.Switch node) {
    Type type = node.subject().type();
    Destination target = destination;
    List<Expr> branches = node.branches();
    boolean goesOn = false;
    code.line("switch (" + bare(CPrimitives.tag(operand(node.subject()), type)) + ") {");
    for (int i = 0; i < branches.size(); i++) {
      Expr branch = branches.get(i);
      String head = i == branches.size() - 1 ? "default" : "case " + node.cases().get(i).key();
      code.line(head + ": {" + caseName(node, i));
      boolean breaks = code.branch(() -> compile(branch, target));
      code.line(breaks ? "} break;" : "}");
      goesOn |= breaks;
    }
    code.line("}");
    code.arrive(goesOn);
    return UNIT;
  }

  private static String caseName(Expr.Switch node, int index) {
    Type type = node.subject().type();
    if (type.kind() != Kind.DATA || index == node.cases().size()) {
      return "";
    }
    int tag = node.cases().get(index).key();
    return " " + CSyntax.comment(type.constructor().constructors().get(tag).name());
  }

  /**
   * {@code body; goto End; Label: handler; End:} A parameter has no value during the body, which
   * may therefore use its slot.
   */
  @Override
  public String visit(Expr.Join node) {
    int scope = locals.enter();
    List<Variable> params = node.label().params().stream().filter(p -> !isUnit(p.type())).toList();
    for (Variable param : params) {
      locals.declare(param);
      locals.bound(param);
    }
    locals.leave(scope);
    compile(node.body(), destination);
    if (labels.isTarget(node.label())) {
      Label end = new Label("End", List.of());
      if (code.isReachable() && !(node.handler() instanceof Expr.Const && isUnit(node.type()))) {
        labels.jump(end);
      }
      labels.place(node.label());
      params.forEach(locals::bound);
      compile(node.handler(), destination);
      labels.place(end);
    }
    locals.leave(scope);
    return UNIT;
  }

  /** {@code Int param = initial; Label: body} */
  @Override
  public String visit(Expr.Loop node) {
    int scope = locals.enter();
    List<Variable> params = node.label().params();
    for (int i = 0; i < params.size(); i++) {
      if (!node.initial().get(i).reads(params.get(i))) {
        bind(params.get(i), node.initial().get(i));
      }
    }
    labels.placeBefore(node.label(), () -> compile(node.body(), destination));
    locals.leave(scope);
    return UNIT;
  }

  /** Each new value but the last waits in a temporary, so that all change at once. */
  @Override
  public String visit(Expr.Jump node) {
    List<Variable> changed = new ArrayList<>();
    List<Expr> values = new ArrayList<>();
    for (int i = 0; i < node.arguments().size(); i++) {
      if (!node.arguments().get(i).reads(node.label().params().get(i))) {
        changed.add(node.label().params().get(i));
        values.add(node.arguments().get(i));
      }
    }
    for (int i = 0; i < values.size() - 1; i++) {
      Variable temporary = Variable.temporary(Operands.TEMPORARY, changed.get(i).type());
      bind(temporary, values.get(i));
      values.set(i, Expr.get(temporary));
    }
    for (int i = values.size() - 1; i >= 0; i--) {
      compile(values.get(i), into(changed.get(i)));
    }
    labels.jump(node.label());
    return UNIT;
  }

  @Override
  public String visit(Expr.Return node) {
    compile(node.value(), isUnit(node.value().type()) ? NOWHERE : RESULT);
    if (code.isReachable()) {
      code.leave("return;");
    }
    return UNIT;
  }
}
