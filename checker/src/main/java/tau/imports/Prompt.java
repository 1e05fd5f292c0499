package tau.imports;

import tau.lexer.Lexer;
import tau.parser.Parser;
import tau.source.DiagnosticLog;
import tau.source.Host;
import tau.source.Rejection;
import tau.syntax.Exp;
import tau.syntax.OperatorTable;
import tau.syntax.Program;
import tau.syntax.SourceFile;

/** What is typed at the REPL's prompt: some declarations, or one expression. */
public sealed interface Prompt {
  record Expression(Exp exp) implements Prompt {}

  /**
   * An entry of declarations.
   *
   * @param program the entry as its last file, after the files that it imports
   * @param operators the table for the entries after this one
   */
  record Declarations(Program program, OperatorTable operators) implements Prompt {}

  /**
   * Parses an entry, which may use the given operators and declare them anew. Throws a {@link
   * Rejection}, also if the entry is unfinished.
   */
  static Prompt parse(Lexer.Result lexed, OperatorTable operators, Host host) {
    DiagnosticLog log = new DiagnosticLog();
    Parser parser = new Parser(log);
    Object tree = parser.entry(lexed);
    Prompt entry;
    if (tree instanceof Exp exp) {
      entry = new Expression(parser.withPrecedence(exp, operators));
    } else {
      Program program = new Loader(parser, host, log).withImports((SourceFile) tree, operators);
      entry = new Declarations(program, operators.with(program.visibleIn(program.main())));
    }
    log.rejectIfErrors();
    return entry;
  }
}
