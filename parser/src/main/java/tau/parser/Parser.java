package tau.parser;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Exp;
import tau.syntax.OperatorTable;
import tau.syntax.Program;
import tau.syntax.SourceFile;

/**
 * Turns text into syntax trees, in two steps. {@link #file} reads each file of a program, and
 * {@link #withPrecedence} then gives the declared operators their levels.
 */
public final class Parser {
  final DiagnosticLog log;

  /** For each expression in parentheses, the span that includes them. */
  final IdentityHashMap<Exp, Span> parentheses = new IdentityHashMap<>();

  /** Whether any is declared or used. If not, the operator-precedence pass has no work. */
  boolean hasDeclaredOperators;

  private final Set<String> reported = new HashSet<>();

  public Parser(DiagnosticLog log) {
    this.log = log;
  }

  /** Unpacks the parser's tables, which is most of the cost of parsing a first small file. */
  public static void warmUp() {
    Automaton.attempt(Automaton.FILE, TokenKind.EOF);
  }

  /** Parses a file that stands alone: its imports are not read. Throws a {@link Rejection}. */
  public static SourceFile parse(Source source) {
    Parser parser = new Parser(new DiagnosticLog());
    Program alone = new Program(List.of(parser.file(source)));
    SourceFile file = parser.withPrecedence(alone, OperatorTable.BUILT_IN).main();
    parser.log.rejectIfErrors();
    return file;
  }

  /** The tree of a file, with every declared operator still at the loosest level. */
  public SourceFile file(Source source) {
    try {
      return (SourceFile) tree(Lexer.scan(source), Automaton.FILE);
    } catch (Rejection unreadable) {
      return abandon(source, unreadable);
    }
  }

  /**
   * An entry of the REPL, as a {@link SourceFile} or an {@link Exp}. Throws a {@link Rejection}.
   */
  public Object entry(Lexer.Result lexed) {
    return tree(lexed, Automaton.PROMPT);
  }

  /** Whether an entry of the REPL is right as far as it goes, but needs more lines. */
  public static boolean isUnfinished(Lexer.Result lexed) {
    return new Recovery(lexed.tokens(), Automaton.PROMPT)
        .nextError()
        .map(ErrorPoint::found)
        .filter(
            token ->
                token.kind() == TokenKind.EOF
                    ? lexed.errors().isEmpty()
                    : token.text().equals("/*"))
        .isPresent();
  }

  /** Each file may use the {@code outer} operators, those that it imports, and its own. */
  public Program withPrecedence(Program program, OperatorTable outer) {
    return hasDeclaredOperators ? Precedence.apply(program, outer, this) : program;
  }

  public Exp withPrecedence(Exp exp, OperatorTable operators) {
    return new ChainRebuilder(operators, new Program(List.of()), this).rewrite(exp);
  }

  /** A file that is not text, or is beyond a limit, counts as empty. */
  SourceFile abandon(Source source, Rejection cause) {
    log.addAll(cause.diagnostics());
    log.markFileMissing();
    return new SourceFile(source, List.of());
  }

  /** After a syntax error, a file's tree is that of its repaired tokens. */
  private Object tree(Lexer.Result lexed, StackNode start) {
    TreeParser parser = new TreeParser(lexed.tokens().get(0).span().source(), this);
    Object tree = parser.run(lexed.tokens(), start);
    report(lexed.errors());
    List<Token> repaired = tree == null ? repair(lexed.tokens(), start) : List.of();
    report(parser.errors);
    for (Diagnostic error : parser.errors) {
      log.markSkipped(error.span());
    }
    if (start == Automaton.PROMPT) {
      log.rejectIfErrors();
    }
    return tree != null ? tree : tree(new Lexer.Result(repaired, List.of()), start);
  }

  private List<Token> repair(List<Token> tokens, StackNode start) {
    Recovery recovery = Recovery.repair(tokens, start);
    report(recovery.errors);
    recovery.damage.forEach(log::markSkipped);
    return recovery.repaired;
  }

  /** A message that is repeated on one line is given once. */
  void report(List<Diagnostic> errors) {
    for (Diagnostic error : errors) {
      if (reported.add(
          error.span().source().name() + ":" + error.span().line() + error.message())) {
        log.add(error);
      }
    }
  }
}
