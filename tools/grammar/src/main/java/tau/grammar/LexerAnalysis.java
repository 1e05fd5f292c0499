package tau.grammar;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import tau.grammar.flex.CompiledLexer;
import tau.grammar.flex.FlexReader;
import tau.grammar.flex.LexRule;
import tau.grammar.flex.LexerFile;
import tau.grammar.input.LexerRun;
import tau.grammar.rules.NameUse;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;

/** All that is known of one JFlex file. Making it never throws on bad input. */
public final class LexerAnalysis {
  private final LexerFile file;

  LexerAnalysis(LexerFile file) {
    this.file = file;
  }

  public static boolean handles(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    return name.endsWith(".flex") || name.endsWith(".jflex") || name.endsWith(".lex");
  }

  /** Throws {@link CancellationException} if the thread is interrupted. */
  public static LexerAnalysis of(Source source) {
    Diagnostic unreadable = GrammarAnalysis.unreadable(source);
    return new LexerAnalysis(
        unreadable == null
            ? FlexReader.check(source)
            : new LexerFile(source, null, List.of(unreadable)));
  }

  public Source source() {
    return file.source();
  }

  public List<Diagnostic> diagnostics() {
    return GrammarAnalysis.inOrder(file.diagnostics());
  }

  /** The declarations and uses of macros, as far as JFlex read. */
  public List<NameUse> macros() {
    return file.macros();
  }

  /** The declarations and uses of lexical states, as far as JFlex read. */
  public List<NameUse> states() {
    return file.states();
  }

  /** Null if JFlex refuses the file. */
  public @Nullable CompiledLexer lexer() {
    return file.lexer();
  }

  /** The patterns of the rules whose actions name a terminal. */
  public List<Span> rulesGiving(String terminal) {
    CompiledLexer lexer = file.lexer();
    return lexer == null
        ? List.of()
        : lexer.rulesGiving(terminal).stream().map(LexRule::pattern).toList();
  }

  /** Cuts an input into lexemes. Throws a {@link Rejection} if JFlex refuses the lexer. */
  public LexerRun run(Source input) {
    CompiledLexer lexer = file.lexer();
    if (lexer == null) {
      throw new Rejection(diagnostics().stream().filter(Diagnostic::isError).toList());
    }
    return LexerRun.of(lexer, input);
  }
}
