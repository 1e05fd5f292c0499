package tau.driver.commands;

import java.util.List;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import tau.codegen.Stage;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grammar.GrammarAnalysis;
import tau.grammar.flex.LexerAnalysis;
import tau.grammar.input.LexerRun;
import tau.grammar.input.ParseNode;
import tau.grammar.input.ParserRun;
import tau.host.Messages;
import tau.host.SourceFiles;
import tau.source.Diagnostic;
import tau.source.Source;

/** {@code tau show} for an input of the user's own lexer and grammar. */
final class InputTrial {
  static final Option GRAMMAR =
      Usage.valued(
          "", "grammar", "GRAMMAR", "parse with this .cup or .cf, running none of its Java");
  static final Option LEXER =
      Usage.valued("", "lexer", "LEXER", "make tokens with this JFlex file; a .cf needs none");

  private InputTrial() {}

  static int show(Stage stage, String file, boolean dot, Invocation invocation) {
    if (!List.of(Stage.TOKENS, Stage.PARSE, Stage.TREE).contains(stage)) {
      throw invocation.misuse("with --grammar or --lexer, the stages are tokens, parse and tree");
    }
    LexerAnalysis given = lexer(invocation);
    GrammarAnalysis grammar = grammar(given, invocation);
    LexerAnalysis lexer = grammar == null ? given : grammar.lexer();
    if (lexer == null) {
      throw invocation.misuse("a .cup grammar needs its lexer: name it with --lexer");
    }
    Source input = SourceFiles.read(file);
    if (stage == Stage.TOKENS) {
      LexerRun run = LexerRun.of(lexer, input);
      return finish(run.text(), run.diagnostics());
    } else if (grammar == null) {
      throw invocation.misuse(stage.word() + " needs a grammar: name it with --grammar");
    }
    ParserRun run = grammar.run(input);
    if (stage == Stage.PARSE) {
      return finish(run.text(), run.diagnostics());
    }
    ParseNode tree = run.tree();
    return finish(
        tree == null ? "" : dot ? tree.outline().dot() : tree.outline().text(), run.diagnostics());
  }

  private static @Nullable LexerAnalysis lexer(Invocation invocation) {
    String name = invocation.value(LEXER, "");
    if (GrammarAnalysis.handles(name)) {
      throw invocation.misuse(name + " is a grammar: name it with --grammar");
    }
    return invocation.has(LEXER) ? LexerAnalysis.of(SourceFiles.read(name)) : null;
  }

  private static @Nullable GrammarAnalysis grammar(
      @Nullable LexerAnalysis lexer, Invocation invocation) {
    if (!invocation.has(GRAMMAR)) {
      return null;
    }
    String name = invocation.value(GRAMMAR, "");
    if (!GrammarAnalysis.handles(name)) {
      throw invocation.misuse("--grammar takes a .cup or a .cf, not " + name);
    } else if (GrammarAnalysis.isBnfc(name) && lexer != null) {
      throw invocation.misuse("a .cf defines its own tokens, so it takes no --lexer");
    }
    GrammarAnalysis grammar = GrammarAnalysis.of(SourceFiles.read(name), lexer);
    grammar.requireSound();
    return grammar;
  }

  /** What was done before an error is still shown. */
  private static int finish(String text, List<Diagnostic> diagnostics) {
    System.out.print(text);
    Messages.print(diagnostics);
    return Messages.statusOf(diagnostics);
  }
}
