package tau.core;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.syntax.Unit;
import tau.typed.Effect;
import tau.typed.Extern;
import tau.typed.Primitive;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * The core tree: monomorphic, with no patterns, and with labels for all control. Operands run from
 * left to right. Within a function, each variable and each label is bound in one place.
 */
public sealed interface Expr {
  Span span();

  Type type();

  <R> R accept(Visitor<R> visitor);

  interface Visitor<R> {
    R visit(Const node);

    R visit(Get node);

    R visit(Assign node);

    R visit(Call node);

    R visit(Apply node);

    R visit(Lambda node);

    R visit(Closure node);

    R visit(Operation node);

    R visit(External node);

    R visit(Construct node);

    R visit(Field node);

    R visit(SetField node);

    R visit(Let node);

    R visit(Sequence node);

    R visit(If node);

    R visit(Switch node);

    R visit(Join node);

    R visit(Loop node);

    R visit(Jump node);

    R visit(Return node);
  }

  /** An Integer, Long, Double, Num, Boolean, Character, String or Unit. */
  record Const(Span span, Type type, Object value) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Get(Span span, Variable variable) implements Expr {
    @Override
    public Type type() {
      return variable.type();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** To a {@code var}, or the one assignment that initialises a global. */
  record Assign(Span span, Variable variable, Expr value) implements Expr {
    @Override
    public Type type() {
      return Type.UNIT;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A call of a top-level function. */
  record Call(Span span, Type type, Symbol function, List<Expr> arguments) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A call of a function value. */
  record Apply(Span span, Type type, Expr function, List<Expr> arguments) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** None is left after closure conversion. */
  record Lambda(Span span, Type type, List<Variable> params, Expr body) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A top-level function as a value, with its first arguments given. */
  record Closure(Span span, Type type, Symbol function, List<Expr> captured) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Operation(Span span, Type type, Primitive primitive, List<Expr> operands) implements Expr {
    /** The primitive's own. Doubles divide by zero, and only a Double may fail to become a Num. */
    public Set<Effect> effects() {
      boolean safe =
          switch (primitive) {
            case DIVIDE, REMAINDER -> type.kind() == Kind.DOUBLE;
            case CONVERT -> type.kind() != Kind.NUM || operands.get(0).type().kind() != Kind.DOUBLE;
            default -> false;
          };
      return safe ? Set.of() : primitive.effects();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record External(Span span, Type type, Extern method, List<Expr> arguments) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Construct(Span span, Type type, Constructor constructor, List<Expr> fields)
      implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A field of a value that is known to have that constructor. */
  record Field(Span span, Type type, Expr value, Constructor constructor, int index)
      implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** No program can write this; it is for captured vars and for lists built forwards. */
  record SetField(Span span, Expr target, Constructor constructor, int index, Expr value)
      implements Expr {
    @Override
    public Type type() {
      return Type.UNIT;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A local {@code fun} is a constant whose value is a Lambda, which may use that constant. */
  record Let(Span span, Type type, Variable variable, Expr value, Expr body) implements Expr {
    public Let with(Expr newValue, Expr newBody) {
      return new Let(span, type, variable, newValue, newBody);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Drops the value of {@code first}. */
  record Sequence(Span span, Type type, Expr first, Expr rest) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record If(Span span, Type type, Expr condition, Expr then, Expr otherwise) implements Expr {
    public If with(Expr newCondition, Expr newThen, Expr newOtherwise) {
      return new If(span, type, newCondition, newThen, newOtherwise);
    }

    /** Whether this is {@code condition && then}. */
    public boolean isAnd() {
      return otherwise instanceof Const constant && constant.value().equals(false);
    }

    /** Whether this is an {@code &&}, or {@code condition || otherwise}. */
    public boolean isShortCircuit() {
      return isAnd() || (then instanceof Const constant && constant.value().equals(true));
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** On an Int, a Char, or a data value's tag. {@code otherwise} is null if the cases cover all. */
  record Switch(Span span, Type type, Expr subject, List<Case> cases, @Nullable Expr otherwise)
      implements Expr {
    /** The body of each case, and then any {@code otherwise}. */
    public List<Expr> branches() {
      List<Expr> branches = Lists.map(cases, Case::body);
      if (otherwise != null) {
        branches.add(otherwise);
      }
      return branches;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Runs the body. If that jumps to the label, the handler gives the value instead. */
  record Join(Span span, Type type, Label label, Expr body, Expr handler) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * Binds the label's parameters and runs the body, which starts again if it jumps to the label.
   */
  record Loop(Span span, Type type, Label label, List<Expr> initial, Expr body) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Gives the label's parameters new values, all at once. It never leaves a Lambda. */
  record Jump(Span span, Type type, Label label, List<Expr> arguments) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Leaves the nearest Lambda, or else the function. */
  record Return(Span span, Type type, Expr value) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Case(int key, Expr body) {}

  static List<Type> typesOf(List<Expr> exprs) {
    return Lists.map(exprs, Expr::type);
  }

  static Expr unit() {
    return new Const(Span.NONE, Type.UNIT, Unit.VALUE);
  }

  static Expr get(Variable variable) {
    return new Get(Span.NONE, variable);
  }

  static List<Expr> gets(List<Variable> variables) {
    return Lists.map(variables, Expr::get);
  }

  static Expr then(Expr first, Expr rest) {
    return new Sequence(Span.NONE, rest.type(), first, rest);
  }

  static Expr let(Variable variable, Expr value, Expr body) {
    return new Let(Span.NONE, body.type(), variable, value, body);
  }

  /** Binds each variable to its value, in order. */
  static Expr let(List<Variable> variables, List<Expr> values, Expr body) {
    Expr code = body;
    for (int i = variables.size() - 1; i >= 0; i--) {
      code = let(variables.get(i), values.get(i), code);
    }
    return code;
  }

  static Expr operation(Type type, Primitive primitive, Expr left, Expr right) {
    return new Operation(Span.NONE, type, primitive, List.of(left, right));
  }

  /**
   * Fills in the last field of {@code last} and gives {@code first}; or gives {@code rest}, if
   * {@code last} is no cell yet. The three are variables.
   */
  static Expr link(Constructor cell, Expr first, Expr last, Expr rest) {
    Expr fill = new SetField(Span.NONE, last, cell, cell.arity() - 1, rest);
    Case filled = new Case(cell.tag(), new Sequence(Span.NONE, first.type(), fill, first));
    return new Switch(Span.NONE, first.type(), last, List.of(filled), rest);
  }

  /** Whether it is just this variable. */
  default boolean reads(Variable variable) {
    return this instanceof Get get && get.variable() == variable;
  }

  /** Whether it has no effect and the same value whenever it runs: a constant, or a local one. */
  default boolean isAtom() {
    return this instanceof Const
        || (this instanceof Get get && !get.variable().isMutable() && !get.variable().isGlobal());
  }
}
