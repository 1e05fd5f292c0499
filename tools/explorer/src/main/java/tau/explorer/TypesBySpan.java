package tau.explorer;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import tau.source.Span;
import tau.typed.Function;
import tau.typed.Term;
import tau.typed.TermWalker;
import tau.typed.TypedProgram;
import tau.typed.Variable;
import tau.types.TypePrinter;

/** The type of each expression, binding and function that the user wrote, by its place. */
final class TypesBySpan extends TermWalker {
  private final Sheet sheet;
  private final Map<Span, String> types = new HashMap<>();
  private final NavigableMap<Integer, String> functions = new TreeMap<>();
  private TypePrinter printer = new TypePrinter();

  /** Knows no types until it has read a program. */
  TypesBySpan(Sheet sheet) {
    this.sheet = sheet;
  }

  /** A type variable keeps its letter throughout a top-level function. */
  void read(TypedProgram program) {
    program.globals().forEach(this::bind);
    walkAll(program.initialisers());
    for (Function function : program.allFunctions()) {
      printer = new TypePrinter();
      walk(function);
    }
  }

  /** Empty if nothing with a type has just this span. */
  String of(Span span) {
    return types.getOrDefault(span, "");
  }

  /** That of the function whose name is first written between two places, or empty. */
  String ofFunction(int start, int end) {
    Map.Entry<Integer, String> next = functions.ceilingEntry(start);
    return next != null && next.getKey() < end ? next.getValue() : "";
  }

  @Override
  public void walk(Function function) {
    functions.put(sheet.start(function.symbol().span()), printer.printWithClasses(function.type()));
    super.walk(function);
  }

  @Override
  protected void bind(Variable variable) {
    types.putIfAbsent(variable.span(), printer.printWithClasses(variable.type()));
  }

  /** Of the terms that one expression became, the outermost has its type. */
  @Override
  public void walk(Term term) {
    // An implicit conversion has its operand's span, and an item of a block has the block's type.
    boolean borrows =
        (term instanceof Term.Operation operation && operation.isImplicit())
            || Term.restOfBlock(term) != null
            || (term instanceof Term.Match match && match.form() == Term.Form.CLAUSES);
    Span span = term.span();
    if (span.isUsers() && !borrows) {
      types.putIfAbsent(span, printer.printWithClasses(term.type()));
    }
    if (term instanceof Term.Assign assign) {
      Span name =
          span.source().span(span.start(), span.start() + assign.variable().name().length());
      types.putIfAbsent(name, printer.printWithClasses(assign.variable().type()));
    }
    super.walk(term);
  }
}
