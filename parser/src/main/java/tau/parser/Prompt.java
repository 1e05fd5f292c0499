package tau.parser;

import java.util.List;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.Host;
import tau.source.Rejection;
import tau.syntax.Exp;
import tau.syntax.OperatorTable;
import tau.syntax.Program;
import tau.syntax.SourceFile;

/** Parses what is typed at the REPL's prompt: some declarations, or one expression. */
public final class Prompt {
  /** What an entry holds. */
  public sealed interface Entry {}

  public record Expression(Exp exp) implements Entry {}

  /**
   * An entry of declarations.
   *
   * @param program the entry as its last file, after the files that it imports
   * @param operators the table for the entries after this one
   */
  public record Declarations(Program program, OperatorTable operators) implements Entry {}

  private Prompt() {}

  /**
   * Parses an entry, which may use the given operators and declare them anew. Throws a {@link
   * Rejection}, also if the entry is unfinished.
   */
  public static Entry parse(Lexer.Result lexed, OperatorTable operators, Host host) {
    Findings findings = new Findings();
    Object tree = Parser.tree(lexed, true, findings);
    if (tree instanceof Expression expression) {
      Exp rebuilt = new ChainRebuilder(operators, findings).rewrite(expression.exp());
      findings.rejectIfAny();
      return new Expression(rebuilt);
    }
    List<SourceFile> files = Loader.withImports((SourceFile) tree, host, findings);
    OperatorTable table = Precedence.declare(operators, files, findings);
    return new Declarations(new Program(Precedence.rebuild(files, table, findings)), table);
  }

  /** Whether an entry is right as far as it goes, but needs more lines. */
  public static boolean isUnfinished(Lexer.Result lexed) {
    List<Token> tokens = lexed.tokens();
    return new Recovery(tokens, Automaton.PROMPT)
        .nextObstacle()
        .filter(
            obstacle ->
                obstacle.is(TokenKind.EOF)
                    ? lexed.errors().isEmpty()
                    : isOpenComment(obstacle.found()))
        .isPresent();
  }

  private static boolean isOpenComment(Token token) {
    return token.kind() == TokenKind.MISTAKE && token.text().equals("/*");
  }
}
