package tau.jvm;

import static tau.jasmin.code.Opcode.GOTO;
import static tau.jasmin.code.Opcode.INVOKESTATIC;
import static tau.jasmin.code.Opcode.INVOKEVIRTUAL;
import static tau.jasmin.code.Opcode.IRETURN;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.Label;
import tau.jasmin.build.MethodBuilder;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Operand.Member;
import tau.source.Span;
import tau.syntax.Unit;
import tau.typed.Primitive;
import tau.typed.Variable;
import tau.types.Type;

/**
 * Compiles one function to JVM instructions. The code of an expression leaves its value on top of
 * the operand stack, or nothing if it is Unit.
 */
final class Emitter implements Expr.Visitor<Void> {
  private final Linkage linkage;
  private final JvmTypes types;
  private final MethodBuilder code;
  private final LocalSlots slots;
  private final SourceNotes notes;
  private final Conditions conditions;
  private final JvmPrimitives primitives;
  private final DataAccess data;
  private final Map<Label, String> labels = new HashMap<>();
  private final Type result;

  private Emitter(MethodBuilder code, Type result, Linkage linkage, LineNumbers lines) {
    this.code = code;
    this.result = result;
    this.linkage = linkage;
    this.types = linkage.types();
    this.slots = new LocalSlots(code, linkage);
    this.notes = new SourceNotes(code, lines);
    this.conditions = new Conditions(this, code, notes);
    this.primitives = new JvmPrimitives(code, types);
    this.data = new DataAccess(code, types);
  }

  static MethodDef emit(CoreFunction function, Linkage linkage, LineNumbers lines) {
    Member method = linkage.method(function.symbol());
    boolean exported = function.role() == CoreFunction.Role.EXPORTED;
    MethodBuilder code =
        new MethodBuilder(
            method.owner(),
            Modifier.STATIC | (exported ? Modifier.PUBLIC : 0),
            method.name(),
            method.descriptor(),
            function.title(),
            function.symbol().span());
    linkage.types().debug.addMember(method, function.type());
    Emitter emitter = new Emitter(code, function.result(), linkage, lines);
    function.params().forEach(emitter.slots::declare);
    emitter.leaveWith(function.body());
    return code.finish();
  }

  void compile(Expr expr) {
    Span outer = notes.enter(expr);
    expr.accept(this);
    notes.describe(expr);
    types.debug.addValue(code, expr.type());
    notes.leave(outer);
  }

  void compile(List<Expr> operands) {
    for (Expr operand : operands) {
      compile(operand);
    }
    notes.resume();
  }

  private void leaveWith(Expr value) {
    compile(value);
    code.emitFor(types.descriptor(result), IRETURN);
  }

  @Override
  public Void visit(Expr.Const node) {
    primitives.push(node.value());
    return null;
  }

  @Override
  public Void visit(Expr.Get node) {
    slots.load(node.variable());
    return null;
  }

  @Override
  public Void visit(Expr.Assign node) {
    int step = increment(node.variable(), node.value());
    if (step != 0) {
      code.increment(slots.of(node.variable()), step);
    } else {
      compile(node.value());
      slots.store(node.variable());
    }
    return null;
  }

  /** The constant that {@code value} adds to an Int local, as in {@code i + 1}; else 0. */
  private static int increment(Variable variable, Expr value) {
    if (value instanceof Expr.Operation sum
        && (sum.primitive() == Primitive.ADD || sum.primitive() == Primitive.SUBTRACT)
        && sum.operands().get(0).reads(variable)
        && !variable.isGlobal()
        && sum.operands().get(1) instanceof Expr.Const constant
        && constant.value() instanceof Integer amount) {
      return sum.primitive() == Primitive.ADD ? amount : -amount;
    }
    return 0;
  }

  @Override
  public Void visit(Expr.Call node) {
    compile(node.arguments());
    code.emit(INVOKESTATIC, linkage.method(node.function()));
    return null;
  }

  @Override
  public Void visit(Expr.Apply node) {
    Type function = node.function().type();
    compile(node.function());
    compile(node.arguments());
    code.emit(INVOKEVIRTUAL, types.classOf(function), "apply", types.method(function));
    return null;
  }

  @Override
  public Void visit(Expr.Lambda node) {
    throw new IllegalStateException("closure conversion leaves no lambda");
  }

  @Override
  public Void visit(Expr.Closure node) {
    compile(node.captured());
    data.make(linkage.classOf(node), node.captured(), node.type());
    return null;
  }

  @Override
  public Void visit(Expr.Operation node) {
    if (Conditions.isTest(node)) {
      conditions.value(node);
    } else if (node.primitive() == Primitive.TAG) {
      compile(node.operands());
      data.tag(node.operands().get(0).type());
    } else {
      compile(node.operands());
      primitives.emit(node);
    }
    return null;
  }

  @Override
  public Void visit(Expr.External node) {
    compile(node.arguments());
    primitives.call(node.method(), node.arguments(), node.type());
    return null;
  }

  @Override
  public Void visit(Expr.Construct node) {
    compile(node.fields());
    data.construct(node);
    return null;
  }

  @Override
  public Void visit(Expr.Field node) {
    compile(node.value());
    data.cast(node.value().type(), node.constructor());
    data.getField(node);
    return null;
  }

  @Override
  public Void visit(Expr.SetField node) {
    compile(node.target());
    data.cast(node.target().type(), node.constructor());
    compile(node.value());
    data.putField(node);
    return null;
  }

  /** {@code value; store x; body}, after which x's slot is free again. */
  @Override
  public Void visit(Expr.Let node) {
    int scope = slots.enter();
    bind(node.variable(), node.value());
    compile(node.body());
    slots.leave(scope);
    return null;
  }

  private void bind(Variable variable, Expr value) {
    compile(value);
    slots.declare(variable);
    slots.store(variable);
  }

  @Override
  public Void visit(Expr.Sequence node) {
    compile(node.first());
    code.pop(types.descriptor(node.first().type()));
    compile(node.rest());
    return null;
  }

  /** {@code unless condition goto Else; then; goto End; Else: otherwise; End:} */
  @Override
  public Void visit(Expr.If node) {
    if (!compileShortForm(node)) {
      String otherwise = code.newLabel("Else");
      String end = code.sameNumber("End");
      conditions.jumpIf(node.condition(), false, isUnit(node.otherwise()) ? end : otherwise);
      compile(node.then());
      code.jump(GOTO, end);
      code.place(otherwise);
      compile(node.otherwise());
      code.place(end);
    }
    return null;
  }

  /** An {@code &&} or {@code ||}, or an {@code if} with a branch that only jumps, needs no Else. */
  private boolean compileShortForm(Expr.If node) {
    String thenTarget = onlyJump(node.then());
    String elseTarget = onlyJump(node.otherwise());
    if (Conditions.isTest(node)) {
      conditions.value(node);
    } else if (thenTarget != null && isUnit(node.otherwise())) {
      conditions.jumpIf(node.condition(), true, thenTarget);
    } else if (elseTarget != null) {
      conditions.jumpIf(node.condition(), false, elseTarget);
      compile(node.then());
    } else {
      return false;
    }
    return true;
  }

  /** Where a branch goes if that is all it does, since a test can then go there itself. */
  private @Nullable String onlyJump(@Nullable Expr branch) {
    return branch instanceof Expr.Jump jump && jump.arguments().isEmpty()
        ? label(jump.label())
        : null;
  }

  private static boolean isUnit(Expr expr) {
    return expr instanceof Expr.Const constant && constant.value() == Unit.VALUE;
  }

  /** {@code subject; switch; Case: body; goto End; ... Default: otherwise; End:} */
  @Override
  public Void visit(Expr.Switch node) {
    compile(node.subject());
    String end = code.newLabel("End");
    List<String> targets = data.dispatch(node, onlyJump(node.otherwise()));
    List<Expr> branches = node.branches();
    for (int i = 0; i < targets.size(); i++) {
      code.place(targets.get(i));
      compile(branches.get(i));
      code.jump(GOTO, end);
    }
    code.place(end);
    return null;
  }

  /** {@code body; goto End; Label: handler; End:} */
  @Override
  public Void visit(Expr.Join node) {
    int scope = slots.enter();
    labels.put(node.label(), code.newLabel(node.label().name()));
    String end = code.sameNumber("End");
    node.label().params().forEach(slots::declare);
    compile(node.body());
    code.jump(GOTO, end);
    code.place(label(node.label()));
    compile(node.handler());
    code.place(end);
    slots.leave(scope);
    return null;
  }

  /** {@code store each parameter; Label: body} */
  @Override
  public Void visit(Expr.Loop node) {
    int scope = slots.enter();
    List<Variable> params = node.label().params();
    for (int i = 0; i < params.size(); i++) {
      if (!node.initial().get(i).reads(params.get(i))) {
        bind(params.get(i), node.initial().get(i));
      }
    }
    labels.put(node.label(), code.newLabel(node.label().name()));
    code.place(label(node.label()));
    compile(node.body());
    slots.leave(scope);
    return null;
  }

  /** No parameter changes until all the new values are known. */
  @Override
  public Void visit(Expr.Jump node) {
    List<Variable> changed = new ArrayList<>();
    List<Expr> steps = new ArrayList<>();
    for (int i = 0; i < node.arguments().size(); i++) {
      Variable param = node.label().params().get(i);
      Expr value = node.arguments().get(i);
      if (increment(param, value) != 0) {
        steps.add(new Expr.Assign(value.span(), param, value));
      } else if (!value.reads(param)) {
        compile(value);
        changed.add(param);
      }
    }
    for (int i = changed.size() - 1; i >= 0; i--) {
      slots.store(changed.get(i));
    }
    steps.forEach(this::compile);
    code.jump(GOTO, label(node.label()));
    return null;
  }

  @Override
  public Void visit(Expr.Return node) {
    leaveWith(node.value());
    return null;
  }

  private String label(Label label) {
    return Objects.requireNonNull(labels.get(label));
  }
}
