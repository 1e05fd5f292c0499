package tau.parser;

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
    SourceFile file = file(source, findings);
    return Precedence.apply(List.of(file), findings).get(0);
  }

  /** The tree of a file, with every declared operator still at the loosest level. */
  static SourceFile file(Source source, Findings findings) {
    Lexer.Result lexed = Lexer.scan(source);
    Rejection.throwIfAny(lexed.errors());
    TreeParser parser = new TreeParser(lexed.tokens(), false, findings);
    Object tree = parser.run();
    if (tree == null) {
      throw Diagnostic.error(parser.current().span(), "syntax error").rejection();
    }
    Rejection.throwIfAny(findings.errors);
    return (SourceFile) tree;
  }
}
