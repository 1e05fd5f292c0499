package tau.infer;

import java.util.List;
import java.util.Objects;
import tau.source.Span;
import tau.syntax.BuiltInOperator;
import tau.syntax.Exp;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.types.DataTypes;
import tau.types.Kind;
import tau.types.Type;
import tau.types.TypeClass;

/** The typing rules of the built-in operators. */
record OperatorChecker(ExpChecker expressions, TypingContext context) {
  Term check(Exp.Unary node) {
    Span operator = node.operator().span();
    BuiltInOperator builtIn = BuiltInOperator.of(node.operator(), true);
    if (builtIn == BuiltInOperator.NOT) {
      Term operand = condition(node.operand(), operator);
      return new Term.Operation(node.span(), bool(node), Primitive.NOT, List.of(operand));
    }
    Term operand = operand(node.operand(), TypeClass.NUMBER, operator);
    return builtIn == BuiltInOperator.POS
        ? operand
        : new Term.Operation(node.span(), operand.type(), Primitive.NEGATE, List.of(operand));
  }

  Term check(Exp.Binary node) {
    Span operator = node.operator().span();
    return switch (Objects.requireNonNull(BuiltInOperator.of(node.operator(), false))) {
      case AND ->
          new Term.If(
              node.span(),
              bool(node),
              condition(node.left(), operator),
              condition(node.right(), operator),
              Term.bool(false));
      case OR ->
          new Term.If(
              node.span(),
              bool(node),
              condition(node.left(), operator),
              Term.bool(true),
              condition(node.right(), operator));
      case CONS ->
          new CallChecker(expressions, context, operator)
              .check(
                  node.span(), new Meaning.Con(DataTypes.CONS), List.of(node.left(), node.right()));
      default -> primitive(node);
    };
  }

  private Term primitive(Exp.Binary node) {
    Primitive primitive = Primitive.spelt(node.operator().text());
    TypeClass needed =
        primitive.isComparison()
            ? TypeClass.COMPARABLE
            : primitive == Primitive.APPEND ? TypeClass.SEQUENCE : TypeClass.NUMBER;
    Span operator = node.operator().span();
    Join operands = new Join(context, CheckSite.Role.OPERAND, operator);
    Term left = operands.add(operand(node.left(), needed, operator));
    // After a wrong left operand, as in "a" + "b", the operator may be the mistake.
    Term right =
        operands.add(
            left.type().isError()
                ? expressions.infer(node.right())
                : operand(node.right(), needed, operator));
    Type type = primitive.isComparison() ? bool(node) : operands.type();
    return new Term.Operation(node.span(), type, primitive, operands.widen(List.of(left, right)));
  }

  /** A Bool, or a number, which is true unless it is zero. */
  Term condition(Exp exp, Span keyword) {
    Term term = operand(exp, TypeClass.CONDITION, keyword);
    return term.type().kind() == Kind.BOOL
        ? term
        : new Term.Operation(exp.span(), bool(exp), Primitive.IS_TRUE, List.of(term));
  }

  private Term operand(Exp exp, TypeClass needed, Span operator) {
    return context.require(expressions.infer(exp), needed, operator);
  }

  private static Type bool(Exp exp) {
    return Type.BOOL.from(exp.span());
  }
}
