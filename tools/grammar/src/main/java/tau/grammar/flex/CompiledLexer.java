package tau.grammar.flex;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jflex.core.Action;
import jflex.dfa.DFA;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.JavaWords;
import tau.util.Lists;

/**
 * A lexer's rules with JFlex's DFA for them.
 *
 * @param states the names of the lexical states; YYINITIAL is the first
 * @param ruleAt for each state of the DFA, the index of the rule that it accepts, or -1
 */
public record CompiledLexer(
    List<LexRule> rules,
    List<String> states,
    Alphabet alphabet,
    DFA dfa,
    List<Integer> ruleAt,
    JavaWords java) {
  /** A rule, and the offset at which its text ends. */
  public record Match(LexRule rule, int end) {}

  public CompiledLexer withRules(List<LexRule> others) {
    return new CompiledLexer(others, states, alphabet, dfa, ruleAt, java);
  }

  /** The DFA's first state. A rule that begins with {@code ^} applies only at a line's start. */
  public int entry(int lexicalState, boolean atLineStart) {
    return dfa.entryState(2 * lexicalState + (atLineStart ? 1 : 0));
  }

  /** The DFA's next state, or -1. */
  public int next(int state, int character) {
    int code = alphabet.classOf(character);
    return code < 0 ? -1 : dfa.table(state, code);
  }

  public @Nullable LexRule accepted(int state) {
    return state < 0 || ruleAt.get(state) < 0 ? null : rules.get(ruleAt.get(state));
  }

  /** The longest match, and of those the first rule's; null if no rule matches. */
  public @Nullable Match match(String text, int start, int lexicalState) {
    boolean atLineStart = start == 0 || "\n\r".indexOf(text.charAt(start - 1)) >= 0;
    int state = entry(lexicalState, atLineStart);
    int best = -1;
    int end = start;
    for (int at = start; state >= 0; ) {
      if (ruleAt.get(state) >= 0) {
        best = state;
        end = at;
      }
      if (at == text.length()) {
        break;
      }
      int character = text.codePointAt(at);
      at += Character.charCount(character);
      state = next(state, character);
    }
    LexRule rule = accepted(best);
    return rule == null ? null : new Match(rule, tokenEnd(dfa.action(best), text, start, end));
  }

  /** The rule that takes all of a text, if one does. */
  public @Nullable LexRule winner(String text, int lexicalState) {
    int state = entry(lexicalState, true);
    for (int character : text.codePoints().toArray()) {
      state = state < 0 ? state : next(state, character);
    }
    return accepted(state);
  }

  /** The DFA reads both parts of {@code token / lookahead}; this is where the first one ends. */
  private int tokenEnd(Action action, String text, int start, int end) {
    return switch (action.lookAhead()) {
      case FIXED_BASE -> text.offsetByCodePoints(start, action.getLookLength());
      case FIXED_LOOK, FINITE_CHOICE -> text.offsetByCodePoints(end, -action.getLookLength());
      case GENERAL_LOOK -> {
        int[] read = text.substring(start, end).codePoints().toArray();
        BitSet tokenEnds = new BitSet();
        int forwards = dfa.entryState(action.getEntryState());
        for (int i = 0; i < read.length && (forwards = next(forwards, read[i])) >= 0; i++) {
          tokenEnds.set(i + 1, dfa.isFinal(forwards));
        }
        int split = read.length;
        int backwards = dfa.entryState(action.getEntryState() + 1);
        while (!tokenEnds.get(split) || !dfa.isFinal(backwards)) {
          backwards = next(backwards, read[--split]);
        }
        yield text.offsetByCodePoints(start, split);
      }
      default -> end;
    };
  }

  /** For each rule that can win in a lexical state, a shortest text with which it does. */
  public Map<Integer, String> samples(int lexicalState) {
    record Reached(int state, String text) {}
    Map<Integer, String> samples = new LinkedHashMap<>();
    Deque<Reached> queue = new ArrayDeque<>();
    queue.add(new Reached(entry(lexicalState, false), ""));
    queue.add(new Reached(entry(lexicalState, true), ""));
    BitSet seen = new BitSet();
    while (!queue.isEmpty()) {
      Reached from = queue.remove();
      for (int character : alphabet.samples()) {
        int state = next(from.state, character);
        if (state >= 0 && !seen.get(state)) {
          seen.set(state);
          String text = from.text + Character.toString(character);
          samples.putIfAbsent(ruleAt.get(state), text);
          queue.add(new Reached(state, text));
        }
      }
    }
    samples.remove(-1);
    return samples;
  }

  /** The lexical state in which most tokens are given. */
  public int mainState() {
    List<Integer> counts = new ArrayList<>(Collections.nCopies(states.size(), 0));
    for (LexRule rule : Lists.filter(rules, each -> each.action().terminal() != null)) {
      rule.states().forEach(state -> counts.set(state, counts.get(state) + 1));
    }
    return counts.indexOf(Collections.max(counts));
  }

  /** A rule that names its lexical states wins over one for all. */
  public Optional<LexRule> endOfFileRule(int lexicalState) {
    return rules.stream()
        .filter(rule -> rule.isEndOfFile() && rule.states().contains(lexicalState))
        .min(Comparator.comparing(rule -> rule.states().size()));
  }

  public List<LexRule> rulesGiving(String terminal) {
    return Lists.filter(
        rules, r -> Lists.any(r.action().terminals(), t -> t.name().equals(terminal)));
  }

  /** The lexical state that an action enters, or -1. */
  public int stateAfter(LexAction action) {
    return action.begins().isEmpty() ? -1 : states.indexOf(action.begins().get(0).name());
  }
}
