package tau.resolve;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import tau.resolve.FileScope.Declaration;
import tau.resolve.FileScope.Sort;
import tau.source.Diagnostic;
import tau.source.Spelling;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Program;
import tau.syntax.Symbol;

/** The messages for names that stand for nothing, or for several things. */
record NameErrors(Scopes scopes, Program program) {
  /** After so many errors, no more hints are given: each costs a search of all the names. */
  private static final int MAX_HINTS = 20;

  static final String VARIABLE_RULE =
      "a type variable is one lower-case letter, with at most one digit";

  Diagnostic unknown(Sort sort, Name name) {
    String text = name.text();
    Diagnostic error =
        Diagnostic.error(
            name.span(),
            sort == Sort.TYPE
                ? "there is no type `" + text + "`"
                : "`" + text + "` is not defined");
    if (scopes.errors.errorCount() >= MAX_HINTS) {
      return error;
    }
    return declarationOf(sort, name)
        .map(elsewhere -> Program.notImported(error, elsewhere.span()))
        .orElseGet(() -> sort == Sort.TYPE ? suggestType(error, text) : suggestValue(error, text));
  }

  private Optional<Name> declarationOf(Sort sort, Name name) {
    return program.files().stream()
        .filter(file -> file.source() != name.span().source() && !file.source().isLibrary())
        .flatMap(file -> file.declarations().stream())
        .flatMap(
            decl ->
                sort == Sort.VALUE
                    ? decl.names().stream()
                    : decl instanceof Decl.Data data ? Stream.of(data.name()) : Stream.empty())
        .filter(declared -> declared.text().equals(name.text()) && !name.text().equals("main"))
        .findFirst();
  }

  private Diagnostic suggestValue(Diagnostic error, String name) {
    String advice = ForeignNames.advice(name);
    if (advice != null) {
      return error.hint(advice);
    }
    return Optional.ofNullable(ForeignNames.value(name))
        .or(() -> Spelling.closest(name, scopes.names()))
        .map(error::didYouMean)
        .orElse(error);
  }

  private Diagnostic suggestType(Diagnostic error, String name) {
    Optional<String> meant =
        Optional.ofNullable(ForeignNames.type(name))
            .or(() -> Spelling.closest(name, scopes.typeNames()));
    Diagnostic hinted = meant.map(error::didYouMean).orElse(error);
    boolean mayBeVariable = meant.isEmpty() && (name.length() == 1 || !isCapitalised(name));
    return mayBeVariable
        ? hinted.hint(VARIABLE_RULE + ": for any type, write `" + initial(name) + "`")
        : hinted;
  }

  static Diagnostic ambiguous(Name name, List<Declaration> declarations) {
    Diagnostic error =
        Diagnostic.error(
            name.span(),
            "`" + name.text() + "` is ambiguous: more than one imported file declares it");
    for (Declaration declaration : declarations) {
      error = error.label(declaration.span(), "it could be this one");
    }
    return error.hint("rename one of them, or declare your own in this file, which hides both");
  }

  /** For a capitalised name in a pattern that chooses between cases. */
  static Diagnostic notAConstructor(Name name, Scopes scopes) {
    String text = name.text();
    String variable =
        initial(text) + text.substring(initial(text).length()).toLowerCase(Locale.ROOT);
    Diagnostic error = Diagnostic.error(name.span(), "`" + text + "` is not a constructor");
    String rule =
        "a capitalised name here must be a constructor; to bind any value, write `"
            + variable
            + "`";
    Symbol value = scopes.find(text);
    if (value != null) {
      return error
          .label(value.span(), "a pattern cannot compare with this")
          .hint(
              "test it in a `match` case with a guard: `"
                  + variable
                  + " when "
                  + variable
                  + " == "
                  + text
                  + "`")
          .hint(rule);
    }
    String meant = ForeignNames.pattern(text);
    if (meant != null) {
      return error.didYouMean(meant);
    }
    if (scopes.errors.errorCount() >= MAX_HINTS) {
      return error.hint(rule);
    }
    List<String> constructors = scopes.names().stream().filter(scopes::isConstructor).toList();
    return Spelling.closest(text, constructors).map(error::didYouMean).orElse(error).hint(rule);
  }

  static boolean isCapitalised(String name) {
    return !name.isEmpty()
        && (Character.isUpperCase(name.codePointAt(0))
            || Character.isTitleCase(name.codePointAt(0)));
  }

  /** The first letter of a name in lower case, or {@code a} if it has no such form. */
  static String initial(String name) {
    int letter = Character.toLowerCase(name.codePointAt(0));
    return Character.isLowerCase(letter) ? Character.toString(letter) : "a";
  }
}
