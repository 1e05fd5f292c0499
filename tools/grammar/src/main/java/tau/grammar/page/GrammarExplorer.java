package tau.grammar.page;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tau.explorer.Exploration;
import tau.explorer.WebPage;
import tau.grammar.GrammarAnalysis;
import tau.grammar.flex.CompiledLexer;
import tau.grammar.flex.LexerAnalysis;
import tau.grammar.input.LexerRun;
import tau.grammar.input.ParserRun;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.util.Lists;

/** Makes the page for a grammar, a lexer, or both, and for an input if there is one. */
public final class GrammarExplorer {
  private static final List<String> STYLES =
      List.of("grammar/text", "grammar/diagrams", "grammar/stepping");

  private record Parts(
      List<String> command,
      @Nullable FileContents grammarFile,
      @Nullable FileContents lexerFile,
      @Nullable GrammarContents grammar,
      @Nullable LexerContents lexer,
      @Nullable ParseContents parse) {}

  private GrammarExplorer() {}

  /** A file with errors still gets its page. An input needs a lexer, which a {@code .cf} has. */
  public static Exploration explore(
      @Nullable Source grammarFile, @Nullable Source lexerFile, @Nullable Source input) {
    LexerAnalysis given = lexerFile == null ? null : LexerAnalysis.of(lexerFile);
    GrammarAnalysis grammar = grammarFile == null ? null : GrammarAnalysis.of(grammarFile, given);
    LexerAnalysis lexer = grammar == null ? given : grammar.lexer();
    CompiledLexer compiled = lexer == null ? null : lexer.lexer();
    List<Diagnostic> found = new ArrayList<>(given == null ? List.of() : given.diagnostics());
    GrammarContents automaton = null;
    ParseContents parse = null;
    if (grammar != null) {
      found.addAll(grammar.diagnostics(0));
    }
    if (grammar != null && grammar.isSound()) {
      automaton = GrammarContents.of(grammar);
      if (input != null && compiled != null) {
        ParserRun run = grammar.run(input);
        parse = ParseContents.of(run, input, grammar.automaton().grammar());
        found.addAll(run.diagnostics());
      }
    } else if (lexer != null && compiled != null && input != null) {
      found.addAll(LexerRun.of(lexer, input).diagnostics());
    }
    List<Source> sources =
        Stream.of(grammarFile, lexerFile, input).filter(Objects::nonNull).toList();
    Parts parts =
        new Parts(
            Lists.map(sources, source -> new File(source.name()).getName()),
            grammar == null ? null : FileContents.of(grammar.file(), found),
            given == null ? null : FileContents.of(given, found),
            automaton,
            compiled == null ? null : LexerContents.of(compiled, input),
            parse);
    return new Exploration(sources, found, new WebPage("grammar/main", STYLES, parts));
  }
}
