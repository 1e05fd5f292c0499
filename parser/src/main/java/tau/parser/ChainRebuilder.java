package tau.parser;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import tau.source.Span;
import tau.syntax.Decl.Fixity;
import tau.syntax.Exp;
import tau.syntax.Name;
import tau.syntax.OperatorTable;
import tau.syntax.OperatorTable.Infix;
import tau.syntax.Program;
import tau.syntax.Rewriter;
import tau.util.Lists;

/**
 * Operator-precedence parsing: reads each chain {@code a + b <+> c} again from left to right, with
 * a stack of operands and a stack of the operators that still wait for their right operand.
 */
final class ChainRebuilder extends Rewriter {
  /** An undeclared operator is reported, and then left where CUP put it. */
  private static final Infix UNDECLARED = new Infix(0, Fixity.INFIXL);

  private final OperatorTable table;
  private final Program program;
  private final Parser parser;

  private final Deque<Exp> operands = new ArrayDeque<>();
  private final Deque<Name> waiting = new ArrayDeque<>();
  private int depth;

  /** Whether the chain being read has an error, so that its shape is a guess. */
  private boolean guessed;

  ChainRebuilder(OperatorTable table, Program program, Parser parser) {
    this.table = table;
    this.program = program;
    this.parser = parser;
  }

  @Override
  public Exp visit(Exp.Unary node) {
    Name operator = node.operator();
    if (!table.isPrefix(operator.text()) && !mayBeDeclared(operator)) {
      parser.report(List.of(OperatorErrors.unknownPrefix(operator, table, program)));
    }
    return super.visit(node);
  }

  @Override
  public Exp visit(Exp.Binary node) {
    guessed = false;
    read(node);
    while (!waiting.isEmpty()) {
      reduce();
    }
    boolean damaged = guessed;
    Exp chain = rewriteOperands((Exp.Binary) operands.pop());
    if (damaged) {
      parser.log.markDamaged(chain.span());
    }
    return chain;
  }

  private void read(Exp.Binary chain) {
    readOperand(chain.left());
    readOperator(chain.operator());
    readOperand(chain.right());
  }

  private void readOperand(Exp operand) {
    if (continuesChain(operand)) {
      read((Exp.Binary) operand);
    } else {
      operands.push(operand);
    }
  }

  private void readOperator(Name operator) {
    if (table.infix(operator.text()).isEmpty()) {
      guessed = true;
      if (!mayBeDeclared(operator)) {
        parser.report(List.of(OperatorErrors.unknownInfix(operator, table, program)));
      }
    }
    while (!waiting.isEmpty() && bindsFirst(waiting.element(), operator)) {
      reduce();
    }
    waiting.push(operator);
  }

  /** Whether its declaration may be one that the parser could not read. */
  private boolean mayBeDeclared(Name operator) {
    return parser.log.mayBeDeclared(operator.text())
        || Lists.any(List.of(Fixity.values()), fixity -> parser.log.wasSkipped(fixity.keyword()));
  }

  /** Whether {@code a left b right c} is {@code (a left b) right c}. */
  private boolean bindsFirst(Name left, Name right) {
    Infix first = table.infix(left.text()).orElse(UNDECLARED);
    Infix second = table.infix(right.text()).orElse(UNDECLARED);
    if (first.level() != second.level()) {
      return first.level() > second.level();
    }
    if (first.fixity() != second.fixity() || first.fixity() == Fixity.INFIX) {
      guessed = true;
      parser.report(List.of(OperatorErrors.needParentheses(left, first, right, second)));
      return true;
    }
    return first.fixity() == Fixity.INFIXL;
  }

  private void reduce() {
    Exp right = operands.pop();
    Exp left = operands.pop();
    operands.push(new Exp.Binary(extent(left).to(extent(right)), left, waiting.pop(), right));
  }

  /** Rebuilds the chains inside the operands of a chain that is itself in shape. */
  private Exp rewriteOperands(Exp.Binary chain) {
    return new Exp.Binary(
        chain.span(), descend(chain.left()), chain.operator(), descend(chain.right()));
  }

  private Exp descend(Exp operand) {
    return continuesChain(operand) ? deeper(operand, true) : rewrite(operand);
  }

  @Override
  public Exp rewrite(Exp exp) {
    return deeper(exp, false);
  }

  /** A chain may come out deeper than CUP built it, so the limit is checked again. */
  private Exp deeper(Exp exp, boolean inShape) {
    if (++depth > TreeLimits.DEPTH) {
      throw TreeLimits.tooDeep(exp.span()).rejection();
    }
    Exp rewritten = inShape ? rewriteOperands((Exp.Binary) exp) : super.rewrite(exp);
    depth--;
    return rewritten;
  }

  private boolean continuesChain(Exp operand) {
    return operand instanceof Exp.Binary && !parser.parentheses.containsKey(operand);
  }

  private Span extent(Exp operand) {
    return parser.parentheses.getOrDefault(operand, operand.span());
  }
}
