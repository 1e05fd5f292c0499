package tau.explorer;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.MethodDef;
import tau.jasmin.print.Listing;
import tau.source.Source;

/** Compiled classes, printed one after another as {@code tau FILE} prints them. */
final class PrintedClasses implements Bytecode.Rows {
  private record Printed(Listing listing, int firstRow) {}

  private final List<ClassDef> classes;
  private final Map<String, Printed> byName = new HashMap<>();
  private final StringJoiner text = new StringJoiner("\n");

  PrintedClasses(List<ClassDef> classes) {
    this.classes = classes;
    int row = 0;
    for (ClassDef type : classes) {
      Listing listing = Listing.of(type);
      byName.put(type.name(), new Printed(listing, row));
      text.add(listing.text());
      row += (int) listing.text().lines().count() + 1;
    }
  }

  @Override
  public int of(ClassDef owner, MethodDef method, int index) {
    Printed printed = requireNonNull(byName.get(owner.name()));
    return printed.firstRow() + printed.listing().line(method, index) - 1;
  }

  Bytecode bytecode(boolean optimised, Sheet source) {
    Sheet sheet = new Sheet(List.of(Source.of("Tau.j", text.toString())));
    return new Bytecode(optimised, sheet.text(), Bytecode.methods(classes, this, source));
  }
}
