package tau.explorer;

import java.util.ArrayList;
import java.util.List;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Statement;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** Finds the source that each statement of a method came from. */
final class Origins {
  private Origins() {}

  /**
   * Our compiler gives each instruction its expression. Of those that have none, a store belongs
   * with the value that it stores, and any other to the function.
   */
  static List<Span> compiled(MethodDef method) {
    List<Statement> statements = method.code().statements();
    // A method that the compiler made up has no lines, and only borrows a span for its messages.
    boolean written = Lists.any(statements, Statement.Line.class::isInstance);
    Span function = written && !method.name().equals("<clinit>") ? method.span() : Span.NONE;
    List<Span> spans = new ArrayList<>();
    Span span = function;
    for (Statement statement : statements) {
      if (written && statement instanceof Instruction each) {
        span = each.span().isUsers() ? each.span() : each.opcode().isStore() ? span : function;
      }
      spans.add(span);
    }
    return spans;
  }

  /** The same, but only where each starts, for a page that links whole lines. */
  static List<Span> starts(MethodDef method) {
    return Lists.map(compiled(method), span -> span.source().span(span.start(), span.start()));
  }

  /** Jasmin that was written by hand has no source. */
  static List<Span> none(MethodDef method) {
    return Lists.map(method.code().statements(), each -> Span.NONE);
  }

  /** Another compiler tells only by {@code .line}; before the first, it is the whole function. */
  static List<Span> byLine(MethodDef method, Source source, Span function) {
    List<Span> spans = new ArrayList<>();
    Span span = function;
    for (Statement statement : method.code().statements()) {
      if (statement instanceof Statement.Line line) {
        boolean exists = line.number() >= 1 && line.number() <= source.lineCount();
        span = exists ? firstWord(source.lineSpan(line.number())) : function;
      }
      spans.add(span);
    }
    return spans;
  }

  /** The place after a line's indentation. */
  private static Span firstWord(Span line) {
    int start = line.start() + line.indentation().length();
    return line.source().span(start, start);
  }
}
