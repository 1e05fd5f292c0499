package tau.jvm;

import tau.core.Expr;
import tau.jasmin.build.MethodBuilder;
import tau.source.Span;
import tau.types.Kind;

/** Ties a method's instructions to the source: quoted lines, {@code .line}, names on the stack. */
final class SourceNotes {
  private static final int LINE_WIDTH = 90;
  private static final int VALUE_WIDTH = 32;

  private final MethodBuilder code;
  private final LineNumbers lines;
  private Span current = Span.NONE;
  private Span quotedLine = Span.NONE;
  private boolean numbered;

  SourceNotes(MethodBuilder code, LineNumbers lines) {
    this.code = code;
    this.lines = lines;
  }

  /** Starts the code of an expression, and gives the span to hand to {@link #leave}. */
  Span enter(Expr expr) {
    Span outer = current;
    Span span = expr.span();
    if (span.end() > span.start()) {
      if (!span.startsIn(quotedLine)) {
        quotedLine = span.source().lineSpan(span.line());
        code.comment(quotedLine.excerpt(LINE_WIDTH));
      }
      current = span;
      code.at(span);
      resume();
    }
    return outer;
  }

  /** Back to the expression's own line, after its operands. The prelude's code is on line 0. */
  void resume() {
    if (current.isUsers()) {
      numbered = true;
      code.line(lines.number(current));
    } else if (numbered) {
      code.line(0);
    }
  }

  void leave(Span outer) {
    current = outer;
    code.at(outer);
  }

  /** Names the value that the expression has left on the stack. */
  void describe(Expr expr) {
    Span span = expr.span();
    boolean passesOn = expr instanceof Expr.Let || expr instanceof Expr.Sequence;
    if (span.end() > span.start()
        && !passesOn
        && expr.type().kind() != Kind.UNIT
        && code.isReachable()) {
      code.describe(span.excerpt(VALUE_WIDTH));
    }
  }
}
