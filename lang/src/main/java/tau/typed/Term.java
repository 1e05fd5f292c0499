package tau.typed;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.syntax.Unit;
import tau.types.Constructor;
import tau.types.Type;

/**
 * An expression with its type. What the source left implicit is spelt out: each widening and each
 * test of a number as a condition is an {@link Operation}, and {@code &&} and {@code ||} are {@link
 * If}s.
 */
public sealed interface Term {
  Span span();

  Type type();

  <R> R accept(Visitor<R> visitor);

  interface Visitor<R> {
    R visit(Literal node);

    R visit(Get node);

    R visit(Assign node);

    R visit(FunctionRef node);

    R visit(Call node);

    R visit(Operation node);

    R visit(External node);

    R visit(Construct node);

    R visit(Lambda node);

    R visit(Let node);

    R visit(LetFun node);

    R visit(Sequence node);

    R visit(If node);

    R visit(While node);

    R visit(Match node);

    R visit(Return node);

    R visit(Break node);

    R visit(Continue node);

    /** Only a program with errors has one, and no back end is given such a program. */
    default R visit(Erroneous node) {
      throw new IllegalStateException("an error is left at " + node.span());
    }
  }

  /** An Integer, Long, Double, Num, Boolean, Character, String or Unit. */
  record Literal(Span span, Type type, Object value) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Get(Span span, Variable variable) implements Term {
    @Override
    public Type type() {
      return variable.type();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Assign(Span span, Variable variable, Term value) implements Term {
    @Override
    public Type type() {
      return Type.UNIT.from(span);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A {@code fun}, top-level or local, at the type of this use. */
  record FunctionRef(Span span, Type type, Symbol function) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Call(Span span, Type type, Term callee, List<Term> arguments) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Operation(Span span, Type type, Primitive primitive, List<Term> operands) implements Term {
    /** Whether inference put this in: a widening, or the test of a number as a condition. */
    public boolean isImplicit() {
      return operands.size() == 1
          && operands.get(0).span().start() == span.start()
          && (primitive == Primitive.CONVERT || primitive == Primitive.IS_TRUE);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record External(Span span, Type type, Extern method, List<Term> arguments) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Builds a value of a declared type, a list or a tuple. */
  record Construct(Span span, Type type, Constructor constructor, List<Term> fields)
      implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Lambda(Span span, Type type, List<Variable> params, Term body) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A {@code let}, or a {@code val} or {@code var} with the rest of its block. */
  record Let(Span span, Type type, Variable variable, Term value, Term body) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A local {@code fun}, which is in scope in itself and in the body. */
  record LetFun(Span span, Type type, Function function, Term body) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Drops the value of {@code first}. */
  record Sequence(Span span, Type type, Term first, Term rest) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record If(Span span, Type type, Term condition, Term then, Term otherwise) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A {@code break} or {@code continue} in the condition belongs to this loop too. */
  record While(Span span, Term condition, Term body) implements Term {
    @Override
    public Type type() {
      return Type.UNIT.from(span);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Each case has one pattern for each subject. */
  record Match(Span span, Type type, Form form, List<Term> subjects, List<Case> cases)
      implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Return(Span span, Type type, Term value) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Break(Span span, Type type) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Continue(Span span, Type type) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * The error node: code with a mistake that has been reported, and its parts that were checked.
   */
  record Erroneous(Span span, List<Term> parts) implements Term {
    public Erroneous(Term whole) {
      this(whole.span(), List.of(whole));
    }

    @Override
    public Type type() {
      return Type.ERROR;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Case(Span span, List<TypedPattern> patterns, @Nullable Term guard, Term body) {
    public Case with(Term newBody) {
      return new Case(span, patterns, guard, newBody);
    }
  }

  /** What a {@link Match} was in the source. */
  enum Form {
    MATCH,
    CLAUSES,
    BINDING
  }

  /** If a term is an item of a block, the items after it, which give its value. */
  static @Nullable Term restOfBlock(Term term) {
    if (term instanceof Let let) {
      return let.body();
    } else if (term instanceof LetFun let) {
      return let.body();
    } else if (term instanceof Match match && match.form() == Form.BINDING) {
      return match.cases().get(0).body();
    }
    return term instanceof Sequence sequence ? sequence.rest() : null;
  }

  static Term unit() {
    return new Literal(Span.NONE, Type.UNIT, Unit.VALUE);
  }

  static Term bool(boolean value) {
    return new Literal(Span.NONE, Type.BOOL, value);
  }
}
