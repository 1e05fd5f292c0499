package tau.grammar;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import tau.grammar.bnfc.BnfcLexer;
import tau.grammar.bnfc.BnfcReader;
import tau.grammar.conflict.ConflictExplainer;
import tau.grammar.conflict.ConflictMessages;
import tau.grammar.conflict.ExplainedConflict;
import tau.grammar.cup.CupReader;
import tau.grammar.flex.CompiledLexer;
import tau.grammar.flex.LexerAnalysis;
import tau.grammar.flex.TerminalWarnings;
import tau.grammar.flex.TokenTexts;
import tau.grammar.input.LexerRun;
import tau.grammar.input.ParserRun;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.lalr.TooLarge;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.UselessSymbols;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/**
 * All that is known of one {@code .cup} or {@code .cf} file, for one thread. Making it only reads
 * the file, and never throws on bad input. The slower answers are worked out when first asked for,
 * and throw {@link CancellationException} if the thread is interrupted meanwhile.
 */
public final class GrammarAnalysis {
  /** The Makefile that BNFC writes gives CUP {@code -expect 100}. */
  private static final int BNFC_EXPECTS = 100;

  /** CUP itself takes several seconds over a grammar of this size. */
  private static final int MAX_RULES = 3_000;

  private static final int MAX_SYMBOLS = 2_000;

  private final GrammarFile file;
  private final @Nullable BnfcLexer ownLexer;
  private final List<Diagnostic> found = new ArrayList<>();
  private @Nullable LexerAnalysis lexer;
  private @Nullable LalrAutomaton automaton;
  private @Nullable List<ExplainedConflict> conflicts;
  private @Nullable TokenTexts texts;

  private GrammarAnalysis(Source source, @Nullable LexerAnalysis given) {
    found.addAll(GrammarFile.unreadable(source));
    ownLexer = found.isEmpty() && isBnfc(source.name()) ? new BnfcLexer(source) : null;
    lexer = ownLexer == null ? given : null;
    if (found.isEmpty()) {
      file = ownLexer == null ? CupReader.read(source) : BnfcReader.read(source, ownLexer);
    } else {
      file = new GrammarFile(source, null, List.of(), null, List.of(), List.of());
    }
    found.addAll(file.diagnostics());
    ContextFreeGrammar grammar = file.grammar();
    if (grammar != null && !fits(grammar)) {
      found.add(tooLarge(MAX_RULES + " rules and " + MAX_SYMBOLS + " symbols"));
    } else if (grammar != null && isSound()) {
      found.addAll(UselessSymbols.check(grammar, file.entryPoints()));
    }
  }

  /** Whether a grammar is small enough to be analysed. */
  public static boolean fits(ContextFreeGrammar grammar) {
    return grammar.productions().size() <= MAX_RULES && grammar.symbols().size() <= MAX_SYMBOLS;
  }

  public static boolean handles(String fileName) {
    return isBnfc(fileName) || fileName.toLowerCase(Locale.ROOT).endsWith(".cup");
  }

  public static boolean isBnfc(String fileName) {
    return fileName.toLowerCase(Locale.ROOT).endsWith(".cf");
  }

  public static GrammarAnalysis of(Source source) {
    return of(source, null);
  }

  /** A {@code .cup} with the lexer that spells its examples, and is checked against it. */
  public static GrammarAnalysis of(Source source, @Nullable LexerAnalysis lexer) {
    return new GrammarAnalysis(source, lexer);
  }

  private static List<Diagnostic> inOrder(List<Diagnostic> diagnostics) {
    return diagnostics.stream().sorted(Comparator.comparing(d -> d.span().start())).toList();
  }

  private Diagnostic tooLarge(String limit) {
    Span whole = Span.wholeFile(file.source().name());
    return Diagnostic.error(whole, "this grammar is too large: Tau's limit is " + limit);
  }

  /** The rules that could be read, and the names in the file, whatever errors it has. */
  public GrammarFile file() {
    return file;
  }

  /** Whether the generator would get as far as building the automaton. */
  public boolean isSound() {
    return !Lists.any(found, Diagnostic::isError);
  }

  /** Throws a {@link Rejection} with the errors that reading found, if there are any. */
  public void requireSound() {
    Rejection.throwIfAny(Lists.filter(found, Diagnostic::isError));
  }

  /** What reading the file shows: all but the conflicts, and the checks against a lexer. */
  public List<Diagnostic> quickDiagnostics() {
    return inOrder(found);
  }

  /** Everything. Conflicts are errors if there are more than CUP is told to {@code expect}. */
  public List<Diagnostic> diagnostics(long expect) {
    List<Diagnostic> all = new ArrayList<>(found);
    try {
      all.addAll(messages(expect).all(conflicts()));
    } catch (Rejection rejection) {
      return quickDiagnostics();
    }
    LexerAnalysis its = lexer();
    CompiledLexer compiled = its == null ? null : its.lexer();
    if (its != null && ownLexer != null) {
      all.addAll(its.diagnostics());
    } else if (compiled != null) {
      all.addAll(TerminalWarnings.check(requireNonNull(file.grammar()), compiled));
    }
    return inOrder(all);
  }

  public ConflictMessages messages(long expect) {
    return new ConflictMessages(file, automaton(), texts(), file.isBnfc() ? BNFC_EXPECTS : expect);
  }

  /** The lexer that was given, or the one that a {@code .cf} defines. */
  public @Nullable LexerAnalysis lexer() {
    if (lexer == null && ownLexer != null) {
      lexer = ownLexer.build();
    }
    return lexer;
  }

  public TokenTexts texts() {
    if (texts == null) {
      LexerAnalysis its = lexer();
      texts = new TokenTexts(its == null ? null : its.lexer());
    }
    return texts;
  }

  /** Throws a {@link Rejection} if the file has errors, or the automaton is too large. */
  public LalrAutomaton automaton() {
    requireSound();
    if (automaton == null) {
      try {
        automaton = LalrAutomaton.of(requireNonNull(file.grammar()));
      } catch (TooLarge e) {
        found.add(tooLarge("ten times Java's states, or 30000 conflicts"));
        throw Lists.last(found).rejection();
      }
    }
    return automaton;
  }

  public List<ExplainedConflict> conflicts() {
    if (conflicts == null) {
      conflicts = ConflictExplainer.explain(file, automaton(), texts());
    }
    return conflicts;
  }

  /** Parses an input. The grammar must have a lexer; throws a {@link Rejection} if it is wrong. */
  public ParserRun run(Source input) {
    return new ParserRun(automaton(), texts(), LexerRun.of(requireNonNull(lexer()), input), input);
  }
}
