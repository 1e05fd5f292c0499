package tau.repl;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tau.source.Diagnostic;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.types.Defaults;
import tau.types.Type;

/** What may surprise in an entry that has been accepted. */
final class EntryWarnings {
  private EntryWarnings() {}

  static List<Diagnostic> of(CheckedEntry entry, Definitions definitions) {
    List<Diagnostic> warnings = new ArrayList<>(entry.warnings());
    entry.resolved().program().files().stream()
        .flatMap(file -> file.declarations().stream())
        .filter(Decl.Val.class::isInstance)
        .flatMap(decl -> decl.names().stream())
        .forEach(
            global -> {
              List<Name> users = definitions.usersOfEarlier(global);
              if (!users.isEmpty()) {
                warnings.add(leftBehind(global, users));
              }
              Type type = entry.environment().meaning(global.symbol()).scheme(global.span());
              if (isDefaulted(type)) {
                warnings.add(defaulted(global, type));
              }
            });
    return warnings;
  }

  private static Diagnostic leftBehind(Name global, List<Name> users) {
    String names =
        users.stream().map(name -> "`" + name.text() + "`").collect(Collectors.joining(", "));
    return Diagnostic.warning(
            global.span(), "the earlier `" + global.text() + "` is still used by " + names)
        .hint("declare " + names + " again to use this one");
  }

  private static boolean isDefaulted(Type type) {
    return type.origin().equals(Defaults.ORIGIN)
        || type.arguments().stream().anyMatch(EntryWarnings::isDefaulted);
  }

  private static Diagnostic defaulted(Name global, Type type) {
    return Diagnostic.warning(
            global.span(),
            "nothing here decides the type of `" + global.text() + "`, so it is " + type)
        .hint(
            "for another type, annotate it: `"
                + global.text()
                + ": "
                + type
                + "`, with the types that you mean");
  }
}
