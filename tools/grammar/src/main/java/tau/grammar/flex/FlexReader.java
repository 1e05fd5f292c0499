package tau.grammar.flex;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.StringReader;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java_cup.runtime.Symbol;
import jflex.core.Action;
import jflex.core.LexParse;
import jflex.core.LexScan;
import jflex.core.Macros;
import jflex.core.NFA;
import jflex.core.OptionUtils;
import jflex.core.RegExp;
import jflex.core.RegExp2;
import jflex.core.RegExps;
import jflex.core.sym;
import jflex.dfa.DFA;
import jflex.dfa.DfaFactory;
import jflex.exceptions.MacroException;
import jflex.logging.Out;
import jflex.option.Options;
import jflex.scanner.ScannerException;
import org.jspecify.annotations.Nullable;
import tau.grammar.lalr.TooLarge;
import tau.grammar.rules.JavaWords;
import tau.grammar.rules.NameUse;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.util.Lists;

/**
 * Has JFlex read a lexer and build its automata, stopping short of writing Java. JFlex keeps its
 * options and its log in static fields, so one thread at a time may be in it.
 */
public final class FlexReader {
  private static final int MAX_STATES = 20_000;

  private final Source source;
  private final LexScan scanner;
  private final FlexOutline outline;
  private final FlexMessages messages;
  private final List<Diagnostic> found = new ArrayList<>();

  public FlexReader(Source source) {
    this.source = source;
    scanner = new LexScan(new StringReader(source.text()));
    scanner.setFile(new File(source.name()));
    outline = new FlexOutline(source, scanner);
    messages = new FlexMessages(outline);
  }

  /** Gives JFlex's errors and warnings, and ours. */
  LexerAnalysis check() {
    CompiledLexer lexer = compile();
    List<NameUse> states = new ArrayList<>(outline.states);
    if (lexer != null) {
      found.addAll(new PatternWarnings(lexer).all());
      found.addAll(new ActionWarnings(source, scanner, lexer).all(outline));
      lexer.rules().forEach(rule -> states.addAll(rule.action().begins()));
    }
    states.removeIf(each -> !each.span().isUsers());
    return new LexerAnalysis(source, lexer, outline.macros, states, found);
  }

  /** Null if JFlex refuses the file. */
  public @Nullable CompiledLexer compile() {
    Log log = new Log();
    CompiledLexer lexer = null;
    Diagnostic refusal = null;
    synchronized (FlexReader.class) {
      Options.encoding = UTF_8;
      Options.progress = true;
      OptionUtils.enableAllWarnings();
      Out.setOutputStream(log);
      Out.resetCounters();
      try {
        lexer = build();
      } catch (CancellationException e) {
        throw e;
      } catch (Exception | StackOverflowError | OutOfMemoryError e) {
        refusal = refusal(e);
      }
    }
    found.addAll(messages.printed(log.toString(UTF_8)));
    boolean explained = Lists.any(found, Diagnostic::isError);
    if (refusal != null && !explained) {
      found.add(refusal);
    }
    return explained ? null : lexer;
  }

  private Diagnostic refusal(Throwable cause) {
    if (cause instanceof ScannerException e) {
      return messages.thrown(e);
    } else if (cause instanceof MacroException) {
      return messages.inMacros(String.valueOf(cause.getMessage()));
    } else if (cause instanceof Rejection rejection) {
      return rejection.diagnostics().get(0);
    } else if (cause instanceof TooLarge || cause instanceof VirtualMachineError) {
      String message = "this lexer is too large: Tau's limit is " + MAX_STATES + " states";
      return Diagnostic.error(source.span(0, 0), message);
    }
    return Diagnostic.error(outline.last(), "JFlex cannot read the lexer from here on");
  }

  private CompiledLexer build() throws Exception {
    LexParse parser =
        new LexParse(scanner) {
          @Override
          public void report_error(String message, Object token) {
            boolean atEnd = token instanceof Symbol symbol && symbol.sym == sym.EOF;
            throw messages.syntaxError(outline.last(), atEnd).rejection();
          }
        };
    parser.setScanner(outline);
    NFA nfa = (NFA) parser.parse().value;
    if (nfa.numStates() > MAX_STATES) {
      throw new TooLarge();
    }
    // JFlex offers no other way to the patterns one by one.
    Field field = NFA.class.getDeclaredField("regExps");
    field.setAccessible(true);
    RegExps patterns = (RegExps) field.get(nfa);
    Alphabet alphabet = new Alphabet(parser.getCharClasses());
    NFA pieces = new NFA(alphabet.size(), scanner, patterns, new Macros(), parser.getCharClasses());
    JavaWords java = outline.java();
    List<LexRule> rules = rules(patterns, alphabet, pieces, java);
    DFA dfa = DfaFactory.createFromNfa(nfa);
    List<String> states = List.copyOf(scanner.stateNames());
    return new CompiledLexer(rules, states, alphabet, dfa, minimise(dfa), java);
  }

  private List<LexRule> rules(RegExps patterns, Alphabet alphabet, NFA pieces, JavaWords java) {
    List<JavaWords> actions = Lists.map(outline.rules, r -> JavaWords.of(List.of(r.code())));
    String symbolClass = symbolClass(actions);
    List<LexRule> rules = new ArrayList<>();
    int next = 0;
    for (FlexOutline.Placed placed : outline.rules) {
      RegExp joined = null;
      Set<Integer> states = new TreeSet<>();
      while (next < patterns.getNum() && isSame(patterns.getAction(next), placed.action())) {
        List<Integer> named = patterns.getStates(next);
        states.addAll(named.isEmpty() ? inclusiveStates() : named);
        RegExp pattern = patterns.getRegExp(next);
        if (patterns.getLookAhead(next) != null) {
          pattern = new RegExp2(sym.CONCAT, pattern, patterns.getLookAhead(next));
        }
        if (pattern != null) {
          joined = joined == null ? pattern : new RegExp2(sym.BAR, joined, pattern);
        }
        next++;
      }
      RuleNfa nfa = new RuleNfa(alphabet, pieces, joined == null ? null : pieces.insertNFA(joined));
      LexAction action = LexAction.of(actions.get(rules.size()), symbolClass, java);
      rules.add(new LexRule(rules.size(), placed.pattern(), action, List.copyOf(states), nfa));
    }
    return rules;
  }

  /** JFlex counts two actions with the same text as equal. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean isSame(Action one, Action other) {
    return one == other;
  }

  private List<Integer> inclusiveStates() {
    Set<String> inclusive = new LinkedHashSet<>(scanner.stateNames());
    for (NameUse state : outline.states) {
      if (source.lineSpan(state.span().line()).text().startsWith("%x")) {
        inclusive.remove(state.name());
      }
    }
    return Lists.map(inclusive, scanner::getStateNumber);
  }

  /** The class that most of the returned constants belong to; "" if they stand bare. */
  private String symbolClass(List<JavaWords> actions) {
    Map<String, Integer> votes = new LinkedHashMap<>(Map.of(scanner.cupSymbol(), 0));
    for (JavaWords java : actions) {
      boolean returning = false;
      for (int i = 0; i < java.size(); i++) {
        returning |= java.get(i).equals("return");
        if (returning && LexAction.isConstant(java, i)) {
          votes.merge(LexAction.qualifier(java, i), 1, Integer::sum);
          break;
        }
      }
    }
    return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /**
   * Minimises the DFA, and gives the rule that each of its states accepts. JFlex merges states
   * whose actions have the same text, so each action's text first becomes the number of its rule.
   */
  private List<Integer> minimise(DFA dfa) {
    IdentityHashMap<Action, Integer> byAction = new IdentityHashMap<>();
    Map<Integer, Integer> byLine = new HashMap<>();
    for (FlexOutline.Placed placed : outline.rules) {
      byLine.putIfAbsent(placed.action().priority, byAction.size());
      byAction.put(placed.action(), byAction.size());
    }
    for (int state = 0; state < dfa.numStates(); state++) {
      Action action = dfa.action(state);
      if (action != null) {
        // A rule with a lookahead may have copies of its action, which keep its line as priority.
        int rule = byAction.getOrDefault(action, byLine.getOrDefault(action.priority, -1));
        Action numbered = new Action(String.valueOf(rule), rule);
        numbered.setLookAction(action.lookAhead(), action.getLookLength());
        numbered.setEntryState(action.getEntryState());
        dfa.setAction(state, numbered);
      }
    }
    dfa.minimize();
    return IntStream.range(0, dfa.numStates())
        .mapToObj(state -> dfa.action(state) == null ? -1 : dfa.action(state).priority)
        .toList();
  }

  /** JFlex prints a dot for each state of the DFA, which is where it can be stopped. */
  private static final class Log extends ByteArrayOutputStream {
    private int states;

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
      TooLarge.stopIfInterrupted();
      if (length != 1 || bytes[offset] != '.') {
        super.write(bytes, offset, length);
      } else if (++states > MAX_STATES) {
        throw new TooLarge();
      }
    }
  }
}
