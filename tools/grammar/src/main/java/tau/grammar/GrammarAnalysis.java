package tau.grammar;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import tau.grammar.bnfc.BnfcLexer;
import tau.grammar.bnfc.BnfcReader;
import tau.grammar.conflict.ConflictExplainer;
import tau.grammar.conflict.ConflictMessages;
import tau.grammar.conflict.ExplainedConflict;
import tau.grammar.cup.CupReader;
import tau.grammar.flex.CompiledLexer;
import tau.grammar.flex.TerminalWarnings;
import tau.grammar.flex.TokenTexts;
import tau.grammar.input.ParserRun;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.lalr.TooLarge;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.FirstFollow;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.NameUse;
import tau.grammar.rules.UselessSymbols;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;

/**
 * All that is known of one {@code .cup} or {@code .cf} file. Making it only reads the file, and
 * never throws on bad input. The slower answers are worked out when first asked for, and throw
 * {@link CancellationException} if the thread is interrupted meanwhile.
 */
public final class GrammarAnalysis {
  /** The Makefile that BNFC writes gives CUP {@code -expect 100}. */
  private static final int BNFC_EXPECTS = 100;

  private static final int MAX_CHARACTERS = 1 << 20;

  private final GrammarFile file;
  private final @Nullable BnfcLexer ownLexer;
  private final @Nullable FirstFollow sets;
  private final List<Diagnostic> found = new CopyOnWriteArrayList<>();
  private @Nullable LexerAnalysis lexer;
  private @Nullable LalrAutomaton automaton;
  private @Nullable List<ExplainedConflict> conflicts;
  private @Nullable TokenTexts texts;

  private GrammarAnalysis(GrammarFile file, @Nullable BnfcLexer ownLexer) {
    this.file = file;
    this.ownLexer = ownLexer;
    found.addAll(file.diagnostics());
    ContextFreeGrammar grammar = file.grammar();
    boolean fits = grammar != null && grammar.isWithinLimits();
    sets = grammar != null && fits ? new FirstFollow(grammar) : null;
    if (grammar != null && !fits) {
      found.add(
          tooLarge(
              ContextFreeGrammar.MAX_RULES
                  + " rules and "
                  + ContextFreeGrammar.MAX_SYMBOLS
                  + " symbols"));
    } else if (grammar != null && isSound()) {
      found.addAll(UselessSymbols.check(grammar, file.entryPoints()));
    }
  }

  public static boolean handles(String fileName) {
    return isBnfc(fileName) || fileName.toLowerCase(Locale.ROOT).endsWith(".cup");
  }

  public static boolean isBnfc(String fileName) {
    return fileName.toLowerCase(Locale.ROOT).endsWith(".cf");
  }

  public static GrammarAnalysis of(Source source) {
    Diagnostic unreadable = unreadable(source);
    if (unreadable != null) {
      return new GrammarAnalysis(
          new GrammarFile(source, null, List.of(), null, List.of(), List.of(unreadable)), null);
    }
    if (isBnfc(source.name())) {
      BnfcReader.Both both = BnfcReader.read(source);
      return new GrammarAnalysis(both.grammar(), both.lexer());
    }
    return new GrammarAnalysis(CupReader.read(source), null);
  }

  /** A {@code .cup} with the lexer that spells its examples, and is checked against it. */
  public static GrammarAnalysis of(Source source, @Nullable LexerAnalysis lexer) {
    GrammarAnalysis analysis = of(source);
    analysis.lexer = analysis.ownLexer == null ? lexer : null;
    return analysis;
  }

  /** Why a grammar's or a lexer's file is not read at all, if it is not. */
  static @Nullable Diagnostic unreadable(Source source) {
    Span whole = Span.wholeFile(source.name());
    if (source.text().length() > MAX_CHARACTERS) {
      return Diagnostic.error(whole, "this file is too large: Tau's limit is 1 MB");
    }
    return source.text().indexOf('\0') < 0
        ? null
        : Diagnostic.error(whole, "this file is not UTF-8 text").hint("save it as UTF-8");
  }

  static List<Diagnostic> inOrder(List<Diagnostic> diagnostics) {
    return diagnostics.stream().sorted(Comparator.comparing(d -> d.span().start())).toList();
  }

  private Diagnostic tooLarge(String limit) {
    Span whole = Span.wholeFile(source().name());
    return Diagnostic.error(whole, "this grammar is too large: Tau's limit is " + limit);
  }

  public Source source() {
    return file.source();
  }

  /** Whether the generator would get as far as building the automaton. */
  public boolean isSound() {
    return found.stream().noneMatch(Diagnostic::isError);
  }

  /** Throws a {@link Rejection} with the errors that reading found, if there are any. */
  public void requireSound() {
    Rejection.throwIfAny(found.stream().filter(Diagnostic::isError).toList());
  }

  /** What reading the file shows: all but the conflicts, and the checks against a lexer. */
  public List<Diagnostic> quickDiagnostics() {
    return inOrder(found);
  }

  /** Everything. Conflicts are errors if there are more than CUP is told to {@code expect}. */
  public List<Diagnostic> diagnostics(long expect) {
    if (!isSound()) {
      return quickDiagnostics();
    }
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
      all.addAll(TerminalWarnings.check(requireNonNull(grammar()), compiled));
    }
    return inOrder(all);
  }

  public ConflictMessages messages(long expect) {
    return new ConflictMessages(file, automaton(), texts(), file.isBnfc() ? BNFC_EXPECTS : expect);
  }

  /** The declarations and uses of symbols, whatever errors the file has. */
  public List<NameUse> occurrences() {
    return file.occurrences();
  }

  /** The rules that could be read; null if there are none. */
  public @Nullable ContextFreeGrammar grammar() {
    return file.grammar();
  }

  /** Nullable, FIRST and FOLLOW of those rules. */
  public @Nullable FirstFollow sets() {
    return sets;
  }

  /** The lexer that was given, or the one that a {@code .cf} defines. */
  public synchronized @Nullable LexerAnalysis lexer() {
    if (lexer == null && ownLexer != null) {
      lexer = new LexerAnalysis(ownLexer.build());
    }
    return lexer;
  }

  public synchronized TokenTexts texts() {
    if (texts == null) {
      LexerAnalysis its = lexer();
      texts = new TokenTexts(its == null ? null : its.lexer());
    }
    return texts;
  }

  /** Throws a {@link Rejection} if the file has errors, or the automaton is too large. */
  public synchronized LalrAutomaton automaton() {
    requireSound();
    if (automaton == null) {
      try {
        automaton = LalrAutomaton.of(requireNonNull(grammar()));
      } catch (TooLarge e) {
        found.add(tooLarge("ten times Java's states, or 30000 conflicts"));
        throw found.get(found.size() - 1).rejection();
      }
    }
    return automaton;
  }

  public synchronized List<ExplainedConflict> conflicts() {
    if (conflicts == null) {
      conflicts = ConflictExplainer.explain(file, automaton(), requireNonNull(sets), texts());
    }
    return conflicts;
  }

  /** Parses an input. The grammar must have a lexer; throws a {@link Rejection} if it is wrong. */
  public ParserRun run(Source input) {
    return new ParserRun(automaton(), texts(), requireNonNull(lexer()).run(input), input);
  }
}
