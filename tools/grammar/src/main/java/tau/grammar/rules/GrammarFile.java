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
  public boolean isBnfc() {
    return precedencePlace == null;
  }
}
