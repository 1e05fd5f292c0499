package tau.c;

import java.util.Optional;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.runtime.Frame;
import tau.source.Span;

/** Ties a function's C to its source: quotes each line, and knows the line that is running. */
final class SourceComments {
  private static final int LINE_WIDTH = 90;

  private final CWriter code;
  private final CLinkage linkage;
  private final String function;
  private Span current = Span.NONE;
  private Span quoted = Span.NONE;

  SourceComments(CWriter code, CLinkage linkage, CoreFunction function) {
    this.code = code;
    this.linkage = linkage;
    boolean initialiser = function.role() == CoreFunction.Role.INITIALISER;
    this.function = initialiser ? Frame.INITIALISER : function.symbol().writtenName();
  }

  /** Starts the code of an expression, and gives the span to hand to {@link #leave}. */
  Span enter(Expr expr) {
    Span outer = current;
    if (expr.span().isUsers() || expr.span().equals(Span.HIDDEN)) {
      current = expr.span();
    }
    return outer;
  }

  void leave(Span outer) {
    current = outer;
  }

  /** Quotes the line on which a statement starts, unless it was the last to be quoted. */
  void quote(Span span) {
    if (span.end() > span.start() && !span.startsIn(quoted)) {
      quoted = span.source().lineSpan(span.line());
      code.line(CSyntax.comment(quoted.excerpt(LINE_WIDTH)));
    }
  }

  /** What a trace says of this place. It says nothing of the prelude. */
  Optional<Frame> call() {
    return current.isUsers()
        ? Optional.of(new Frame(function, linkage.fileName(current.source()), current.line()))
        : Optional.empty();
  }
}
