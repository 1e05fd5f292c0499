package tau.infer;

import tau.source.Diagnostic;
import tau.source.Span;
import tau.types.Kind;
import tau.types.Mismatch;
import tau.types.Type;
import tau.types.TypePrinter;

/** Words a failed check: both types, and where each came from. */
final class TypeErrors {
  private final TypePrinter printer = new TypePrinter();
  private final CheckSite site;

  private TypeErrors(CheckSite site) {
    this.site = site;
  }

  static Diagnostic describe(Mismatch mismatch, Type expected, Type found, CheckSite site) {
    TypeErrors errors = new TypeErrors(site);
    Mismatch.Need need = mismatch.need();
    Diagnostic error =
        need == null
            ? errors.clash(mismatch, expected, found)
            : errors.outsideClass(need, mismatch.found(), found);
    return TypeHints.add(error, mismatch, site);
  }

  private Diagnostic clash(Mismatch mismatch, Type expected, Type found) {
    if (mismatch.isInfinite()) {
      String equation =
          printer.print(mismatch.expected()) + " = " + printer.print(mismatch.found());
      return Diagnostic.error(site.span(), "this needs a type that holds itself: " + equation)
          .note(
              "Only a data type can. A parameter has one type, as has a function in its own body.");
    }
    String message =
        site.role()
            .message
            .replace("$1", printer.describe(expected))
            .replace("$2", printer.describe(found))
            .replace("@", site.cause().excerpt(30));
    Diagnostic error = Diagnostic.error(site.span(), message);
    error = error.label(site.span(), printer.describe(here(expected, found)));
    return origin(origin(error, mismatch.expected()), mismatch.found());
  }

  /** The type of the marked code: for a recursive call, the one that it was expected to have. */
  private Type here(Type expected, Type found) {
    return site.role() == CheckSite.Role.RECURSION ? expected : found;
  }

  private Diagnostic outsideClass(Mismatch.Need need, Type part, Type found) {
    String needs = "needs " + need.typeClass().members();
    boolean own = part.resolved().equals(found.resolved()) || found.kind() == Kind.UNKNOWN;
    boolean near = need.by().equals(site.cause()) || !need.by().isUsers();
    String message =
        "`"
            + (near ? site.cause() : need.by()).excerpt(30)
            + "` "
            + needs
            + (own ? ", but this is " : ", but this holds ")
            + printer.describe(part);
    Diagnostic error = Diagnostic.error(site.span(), message);
    error = error.label(site.span(), printer.describe(own ? part : found));
    return origin(near ? error : error.label(need.by(), needs), part);
  }

  private Diagnostic origin(Diagnostic error, Type type) {
    Span origin = type.origin();
    boolean marked = error.labels().stream().anyMatch(label -> label.span().equals(origin));
    return marked ? error : error.label(origin, printer.describe(type) + " comes from here");
  }
}
