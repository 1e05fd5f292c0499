package tau.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Span;

/** An expression, as it was written. Parentheses leave no node. */
public sealed interface Exp extends Item {

  <R> R accept(Visitor<R> visitor);

  interface Visitor<R> {
    R visit(Literal node);

    R visit(Var node);

    R visit(Call node);

    R visit(Unary node);

    R visit(Binary node);

    R visit(Index node);

    R visit(Assign node);

    R visit(Store node);

    R visit(Tuple node);

    R visit(ListOf node);

    R visit(Block node);

    R visit(Let node);

    R visit(If node);

    R visit(While node);

    R visit(Fn node);

    R visit(Match node);

    R visit(Return node);

    R visit(Break node);

    R visit(Continue node);

    R visit(Missing node);
  }

  /** An Integer, Long, Double, BigDecimal, Boolean, Character, String or {@link Unit}. */
  record Literal(Span span, Object value) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The name of a variable, a function or a constructor. */
  record Var(Span span, Name name) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code f(a, b)} or {@code f a} */
  record Call(Span span, Exp callee, List<Exp> arguments) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A prefix operator, built in or declared. */
  record Unary(Span span, Name operator, Exp operand) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** An infix operator, built in or declared. */
  record Binary(Span span, Exp left, Name operator, Exp right) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code array[index]} */
  record Index(Span span, Exp array, Exp index) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code variable := value} */
  record Assign(Span span, Name variable, Exp value) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code array[index] := value} */
  record Store(Span span, Exp array, Exp index, Exp value) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code (a, b)} */
  record Tuple(Span span, List<Exp> items) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code [a, b]} */
  record ListOf(Span span, List<Exp> items) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Items between braces. */
  record Block(Span span, List<Item> items) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code let binding = value in body} */
  record Let(Span span, Param binding, Exp value, Exp body) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code if condition then a else b} */
  record If(Span span, Exp condition, Exp then, @Nullable Exp otherwise) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code while condition do body} */
  record While(Span span, Exp condition, Exp body) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code fn(params) -> body} */
  record Fn(Span span, List<Param> params, Exp body) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code match subject with cases end} */
  record Match(Span span, Exp subject, List<Case> cases) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Return(Span span, @Nullable Exp value) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Break(Span span) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Continue(Span span) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The error node: it stands where the parser needed an expression, and could not read one. */
  record Missing(Span span) implements Exp {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code pattern when guard -> body} */
  record Case(Span span, Pattern pattern, @Nullable Exp guard, Exp body) {}
}
