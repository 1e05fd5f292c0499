package tau.grammar.flex;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.NameUse;
import tau.source.Diagnostic;
import tau.source.Source;

/**
 * What a reader makes of a lexer's file, however wrong the file is.
 *
 * @param lexer null if JFlex refuses the file
 * @param states where lexical states are declared, name rules, or are entered
 */
public record LexerFile(
    Source source,
    @Nullable CompiledLexer lexer,
    List<NameUse> macros,
    List<NameUse> states,
    List<Diagnostic> diagnostics) {
  /** A file that has no names to offer. */
  public LexerFile(Source source, @Nullable CompiledLexer lexer, List<Diagnostic> diagnostics) {
    this(source, lexer, List.of(), List.of(), diagnostics);
  }
}
