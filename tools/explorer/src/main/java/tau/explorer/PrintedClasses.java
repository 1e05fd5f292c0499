package tau.explorer;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.MethodDef;
import tau.jasmin.print.Listing;
import tau.source.Source;
import tau.source.Span;

/** Compiled classes, printed one after another as {@code tau FILE} prints them. */
final class PrintedClasses implements Bytecode.RowIndex {
  private record ClassRows(Listing listing, int firstRow) {}

  private final List<ClassDef> classes;
  private final Map<String, ClassRows> byName = new HashMap<>();
  private final StringJoiner text = new StringJoiner("\n");

  PrintedClasses(List<ClassDef> classes) {
    this.classes = classes;
    int row = 0;
    for (ClassDef type : classes) {
      Listing listing = Listing.of(type);
      byName.put(type.name(), new ClassRows(listing, row));
      text.add(listing.text());
      row += (int) listing.text().lines().count() + 1;
    }
  }

  @Override
  public int of(ClassDef owner, MethodDef method, int index) {
    ClassRows printed = requireNonNull(byName.get(owner.name()));
    return printed.firstRow() + printed.listing().line(method, index) - 1;
  }

  Bytecode bytecode(String title, Function<MethodDef, List<Span>> origins, Sheet source) {
    Sheet sheet = new Sheet(List.of(Source.of("Tau.j", text.toString())));
    return new Bytecode(
        title, sheet.text(), Bytecode.methods(classes, this, origins, source), List.of());
  }
}
