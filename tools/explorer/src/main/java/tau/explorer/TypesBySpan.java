package tau.explorer;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import tau.source.Span;
import tau.typed.Function;
import tau.typed.Term;
import tau.typed.TermRewriter;
import tau.typed.TypedProgram;
import tau.typed.Variable;
import tau.types.TypePrinter;

/** The type of each expression, binding and function that the user wrote, by its place. */
final class TypesBySpan extends TermRewriter {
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
    rewriteAll(program.initialisers());
    for (Function function : program.allFunctions()) {
      printer = new TypePrinter();
      rewrite(function);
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
  public Function rewrite(Function function) {
    functions.put(sheet.start(function.symbol().span()), printer.printWithClasses(function.type()));
    return super.rewrite(function);
  }

  @Override
  protected Variable bind(Variable variable) {
    types.putIfAbsent(variable.span(), printer.printWithClasses(variable.type()));
    return variable;
  }

  /** Of the terms that one expression became, the outermost has its type. */
  @Override
  public Term rewrite(Term term) {
    if (term.span().isUsers() && !isConversion(term) && !isScope(term)) {
      types.putIfAbsent(term.span(), printer.printWithClasses(term.type()));
    }
    return super.rewrite(term);
  }

  @Override
  public Term visit(Term.Assign node) {
    Span span = node.span();
    Span name = span.source().span(span.start(), span.start() + node.variable().name().length());
    types.putIfAbsent(name, printer.printWithClasses(node.variable().type()));
    return super.visit(node);
  }

  /** A widening, or a number used as a condition, borrows the span of its operand. */
  private static boolean isConversion(Term term) {
    return term instanceof Term.Operation operation
        && operation.operands().size() == 1
        && operation.operands().get(0).span().equals(term.span());
  }

  /** These have the type of what follows them, which need not be in their span. */
  private static boolean isScope(Term term) {
    return term instanceof Term.Let
        || term instanceof Term.LetFun
        || term instanceof Term.Sequence
        || (term instanceof Term.Match match && match.form() != Term.Form.MATCH);
  }
}
