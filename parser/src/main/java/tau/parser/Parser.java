package tau.parser;

import java.util.List;
import java.util.Objects;
import tau.lexer.Lexer;
import tau.lexer.TokenKind;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.SourceFile;

/** Turns the text of one file into its syntax tree. {@link Loader} does so for a whole program. */
public final class Parser {
  private Parser() {}

  /** Unpacks the parser's tables, which is most of the cost of parsing a first small file. */
  public static void warmUp() {
    Automaton.ruleToReduce(Automaton.FILE, TokenKind.EOF);
  }

  /** Parses a file that stands alone: its imports are not read. Throws a {@link Rejection}. */
  public static SourceFile parse(Source source) {
    Findings findings = new Findings();
    return Precedence.apply(List.of(file(source, findings)), findings).get(0);
  }

  /** The tree of a file, with every declared operator still at the loosest level. */
  static SourceFile file(Source source, Findings findings) {
    return (SourceFile) tree(Lexer.scan(source), false, findings);
  }

  /** A {@link SourceFile}, or for an entry of the REPL also a {@link Prompt.Expression}. */
  static Object tree(Lexer.Result lexed, boolean entry, Findings findings) {
    Source source = lexed.tokens().get(0).span().source();
    Object tree = new TreeParser(source, findings).run(lexed.tokens(), entry);
    findings.errors.addAll(lexed.errors());
    if (tree == null) {
      Automaton.Frame start = entry ? Automaton.PROMPT : Automaton.FILE;
      findings.errors.addAll(new Recovery(lexed.tokens(), start).errors());
    }
    findings.rejectIfAny();
    return Objects.requireNonNull(tree);
  }
}
