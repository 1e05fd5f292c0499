package tau.typed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tau.source.Span;
import tau.types.TypePrinter;

/** Lists the type of every function and binding, in source order, with the local ones indented. */
public final class TypeListing extends TermWalker {
  private record Row(Span span, String text) {}

  private final List<Row> rows = new ArrayList<>();
  private TypePrinter printer = new TypePrinter();
  private int depth;

  private TypeListing() {}

  public static String print(TypedProgram program) {
    TypeListing listing = new TypeListing();
    program.globals().forEach(listing::bind);
    program.allFunctions().forEach(listing::walk);
    listing.depth++;
    listing.walkAll(program.initialisers());
    listing.rows.sort(
        Comparator.comparing((Row row) -> program.files().indexOf(row.span().source()))
            .thenComparing(row -> row.span().start()));
    StringBuilder out = new StringBuilder();
    Span previous = Span.NONE;
    for (Row row : listing.rows) {
      out.append(row.span().equals(previous) ? "" : row.text());
      previous = row.span();
    }
    return out.toString();
  }

  /** A type variable keeps its letter throughout a top-level function. */
  @Override
  public void walk(Function function) {
    printer = depth == 0 ? new TypePrinter() : printer;
    add(
        function.symbol().span(),
        function.symbol().name(),
        printer.printWithClasses(function.type()));
    depth++;
    super.walk(function);
    depth--;
  }

  @Override
  protected void bind(Variable variable) {
    add(variable.span(), variable.name(), printer.print(variable.type()));
  }

  private void add(Span span, String name, String type) {
    if (span.isUsers()) {
      rows.add(new Row(span, "  ".repeat(Math.min(depth, 20)) + name + " : " + type + "\n"));
    }
  }
}
