package tau.repl;

import java.util.List;
import java.util.Set;
import tau.syntax.Exp;
import tau.syntax.Name;
import tau.syntax.Rewriter;
import tau.syntax.Symbol;

/** Turns {@code a / b} into {@code toNum(a) / toNum(b)}, so that nothing wraps or truncates. */
final class ExactArithmetic extends Rewriter {
  private static final Set<String> OPERATORS = Set.of("+", "-", "*", "/", "%");

  private final Symbol toNum;

  ExactArithmetic(Symbol toNum) {
    this.toNum = toNum;
  }

  @Override
  public Exp visit(Exp.Unary node) {
    return isArithmetic(node)
        ? new Exp.Unary(node.span(), node.operator(), operand(node.operand(), node.operator()))
        : super.visit(node);
  }

  @Override
  public Exp visit(Exp.Binary node) {
    Name operator = node.operator();
    return isArithmetic(node)
        ? new Exp.Binary(
            node.span(), operand(node.left(), operator), operator, operand(node.right(), operator))
        : super.visit(node);
  }

  /** The conversion stands at the operator, which is what a type error should name. */
  private Exp operand(Exp exp, Name operator) {
    Exp callee = new Exp.Var(operator.span(), new Name(operator.span(), "toNum").meaning(toNum));
    return isArithmetic(exp)
        ? rewrite(exp)
        : new Exp.Call(exp.span(), callee, List.of(rewrite(exp)));
  }

  private static boolean isArithmetic(Exp exp) {
    return (exp instanceof Exp.Unary unary && OPERATORS.contains(unary.operator().text()))
        || (exp instanceof Exp.Binary binary && OPERATORS.contains(binary.operator().text()));
  }
}
