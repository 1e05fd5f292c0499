package tau.grammar.flex;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.NameUse;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.util.Lists;

/**
 * All that is known of one lexer's file, however wrong the file is.
 *
 * @param lexer null if JFlex refuses the file
 * @param macros where macros are declared and used, as far as JFlex read
 * @param states where lexical states are declared, name rules, or are entered
 */
public record LexerAnalysis(
    Source source,
    @Nullable CompiledLexer lexer,
    List<NameUse> macros,
    List<NameUse> states,
    List<Diagnostic> diagnostics) {
  public LexerAnalysis {
    diagnostics = Diagnostic.inSourceOrder(diagnostics);
  }

  public static boolean handles(String fileName) {
    return Lists.any(
        List.of(".flex", ".jflex", ".lex"), fileName.toLowerCase(Locale.ROOT)::endsWith);
  }

  /** Never throws on bad input, but throws {@link CancellationException} if it is interrupted. */
  public static LexerAnalysis of(Source source) {
    List<Diagnostic> unreadable = GrammarFile.unreadable(source);
    return unreadable.isEmpty()
        ? new FlexReader(source).check()
        : new LexerAnalysis(source, null, List.of(), List.of(), unreadable);
  }

  /** None if JFlex refuses the file. */
  public List<LexRule> rules() {
    return lexer == null ? List.of() : lexer.rules();
  }
}
