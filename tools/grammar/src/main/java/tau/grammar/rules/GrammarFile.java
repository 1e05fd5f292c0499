package tau.grammar.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;

/**
 * What a reader makes of a file, however wrong the file is.
 *
 * @param grammar the rules that could be read; null if there are none
 * @param entryPoints the symbols at which a parse may begin
 * @param precedencePlace where a first {@code precedence} line would go; null in BNFC's notation
 */
public record GrammarFile(
    Source source,
    @Nullable ContextFreeGrammar grammar,
    List<GrammarSymbol> entryPoints,
    @Nullable Span precedencePlace,
    List<NameUse> occurrences,
    List<Diagnostic> diagnostics) {
  private static final int MAX_CHARACTERS = 1 << 20;

  public boolean isBnfc() {
    return precedencePlace == null;
  }

  /** Why a grammar's or a lexer's file is not read at all; empty if it can be. */
  public static List<Diagnostic> unreadable(Source source) {
    Span whole = Span.wholeFile(source.name());
    if (source.text().length() > MAX_CHARACTERS) {
      return List.of(Diagnostic.error(whole, "this file is too large: Tau's limit is 1 MB"));
    }
    Diagnostic notText = Diagnostic.error(whole, "this file is not UTF-8 text");
    return source.text().indexOf('\0') < 0 ? List.of() : List.of(notText.hint("save it as UTF-8"));
  }
}
