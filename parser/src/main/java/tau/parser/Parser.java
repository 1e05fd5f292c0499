package tau.parser;

import java.util.ArrayList;
import java.util.List;
import tau.lexer.Lexer;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.SourceFile;

/** Turns the text of one file into its syntax tree. {@link Loader} does so for a whole program. */
public final class Parser {
  private Parser() {}

  /** Parses a file that stands alone: its imports are not read. Throws a {@link Rejection}. */
  public static SourceFile parse(Source source) {
    Findings findings = new Findings();
    return Precedence.apply(List.of(file(source, findings)), findings).get(0);
  }

  /** The tree of a file, with every declared operator still at the loosest level. */
  static SourceFile file(Source source, Findings findings) {
    return (SourceFile) tree(Lexer.scan(source), false, findings);
  }

  /** A {@link SourceFile}, or for an entry of the REPL also an expression. */
  static Object tree(Lexer.Result lexed, boolean entry, Findings findings) {
    Object tree = new TreeParser(lexed.tokens(), entry, findings).run();
    List<Diagnostic> errors = new ArrayList<>(lexed.errors());
    errors.addAll(findings.errors);
    findings.errors.clear();
    if (tree == null) {
      errors.addAll(
          new Recovery(lexed.tokens(), entry ? Automaton.PROMPT : Automaton.FILE).errors());
    }
    if (tree == null || !errors.isEmpty()) {
      throw Findings.rejection(errors);
    }
    return tree;
  }
}
