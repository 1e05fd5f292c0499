package tau.repl;

import java.util.ArrayList;
import java.util.List;
import tau.source.Diagnostic;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.SourceFile;
import tau.types.Defaults;
import tau.types.Type;
import tau.util.Lists;

/** What may surprise in an entry that has been accepted. */
final class EntryWarnings {
  private EntryWarnings() {}

  static List<Diagnostic> of(CheckedEntry entry, Definitions definitions) {
    List<Diagnostic> warnings = new ArrayList<>(entry.warnings());
    List<Decl> declared = Lists.flatMap(entry.files(), SourceFile::declarations);
    for (Name global : Lists.flatMap(Lists.only(Decl.Val.class, declared), Decl::names)) {
      List<Name> users = definitions.usersOfEarlier(global);
      if (!users.isEmpty()) {
        warnings.add(leftBehind(global, users));
      }
      Type type = entry.environment().meaning(global.symbol()).scheme(global.span());
      if (isDefaulted(type)) {
        warnings.add(defaulted(global, type));
      }
    }
    return warnings;
  }

  private static Diagnostic leftBehind(Name global, List<Name> users) {
    String names = Lists.join(", ", users, name -> "`" + name.text() + "`");
    return Diagnostic.warning(
            global.span(), "the earlier `" + global.text() + "` is still used by " + names)
        .hint("declare " + names + " again to use this one");
  }

  private static boolean isDefaulted(Type type) {
    return type.origin().equals(Defaults.ORIGIN)
        || Lists.any(type.arguments(), EntryWarnings::isDefaulted);
  }

  private static Diagnostic defaulted(Name global, Type type) {
    String message = "nothing here decides the type of `%s`, so it is %s";
    String hint = "for another type, annotate it: `%s: %s`, with the types that you mean";
    return Diagnostic.warning(global.span(), message.formatted(global.text(), type))
        .hint(hint.formatted(global.text(), type));
  }
}
