package tau.grammar.conflict;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import tau.grammar.example.Counterexample;
import tau.grammar.example.Derivation;
import tau.grammar.flex.TokenTexts;
import tau.grammar.lalr.Conflict;
import tau.grammar.lalr.Conflict.Settlement;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Phrases;
import tau.grammar.rules.Production;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.source.Wording;
import tau.util.Lists;

/** Words an explained conflict: the two rules, the example, what CUP will do, and the repair. */
public final class ConflictMessages {
  private static final int MAX_LISTED = 5;

  private final GrammarFile file;
  private final LalrAutomaton automaton;
  private final TokenTexts texts;
  private final boolean expected;
  private final Set<Production> neverReduced;

  /** CUP builds the parser all the same if it is told to expect this many conflicts. */
  public ConflictMessages(
      GrammarFile file, LalrAutomaton automaton, TokenTexts texts, long expect) {
    this.file = file;
    this.automaton = automaton;
    this.texts = texts;
    expected = automaton.conflicts(Settlement.REPORTED).size() <= expect;
    neverReduced = automaton.neverReduced();
  }

  public List<Diagnostic> all(List<ExplainedConflict> explained) {
    List<Diagnostic> found = new ArrayList<>();
    Set<Production> unmentioned = new LinkedHashSet<>(neverReduced);
    int left = automaton.conflicts(Settlement.REPORTED).size();
    for (ExplainedConflict each : explained) {
      found.add(message(each, true));
      left -= each.reported().size();
      losers(each).forEach(unmentioned::remove);
    }

    if (left > 0) {
      String message =
          "CUP counts " + Wording.count(left, "conflict") + " besides those explained here";
      found.add(stopping(Span.wholeFile(file.source().name()), message).hint("mend those first"));
      return found;
    }
    for (Production rule : unmentioned) {
      found.add(
          Diagnostic.warning(rule.span(), "this rule is never used")
              .note("wherever it is complete, the precedences choose another move"));
    }
    return found;
  }

  private Diagnostic stopping(Span span, String message) {
    return expected ? Diagnostic.warning(span, message) : Diagnostic.error(span, message);
  }

  /** A page draws the trees itself. */
  public Diagnostic message(ExplainedConflict explained, boolean withTrees) {
    Span span = explained.first().reduce().span();
    boolean silent = explained.reported().isEmpty();
    String headline = silent ? silentHeadline(explained) : headline(explained);
    Diagnostic message = silent ? Diagnostic.warning(span, headline) : stopping(span, headline);
    message = labelled(message, explained);
    if (withTrees) {
      message = message.note(example(explained));
    }
    if (!explained.cause().reason.isEmpty()) {
      message = message.note(explained.cause().reason);
    }
    message = message.note(verdict(explained));
    Repair repair = explained.repair();
    if (repair == null) {
      return message;
    }
    String left = Wording.countOrNo(repair.conflictsLeft(), "conflict");
    String lines = String.join("\n  ", repair.lines());
    String outcome = silent ? "nothing is then settled in silence here" : "that leaves " + left;
    message = message.hint(repair.advice() + "\n  " + lines + "\ntried: " + outcome);
    return repair.fix() == null ? message : message.fix(repair.fix());
  }

  private static String headline(ExplainedConflict explained) {
    Conflict conflict = explained.first();
    String kind = conflict.isShiftReduce() ? "shift/reduce" : "reduce/reduce";
    String terminals = listed(Lists.flatMap(explained.reported(), Conflict::terminals), "or");
    boolean isElse = conflict.terminal().name().toLowerCase(Locale.ROOT).contains("else");
    String title =
        explained.cause() == Cause.DANGLING_ELSE && !isElse
            ? "it dangles, as an `else` does"
            : explained.cause().title;
    return kind + " conflict on " + terminals + ": " + title;
  }

  /** Names the sides of some silent conflicts that lack a precedence. */
  private String silentHeadline(ExplainedConflict explained) {
    Set<String> names = new LinkedHashSet<>();
    Set<Production> rules = new HashSet<>();
    for (Conflict conflict : explained.conflicts()) {
      if (automaton.grammar().precedence(conflict.terminal()) == 0) {
        names.add(conflict.terminal().name());
      } else {
        rules.add(conflict.reduce());
      }
    }
    String verb = names.size() + rules.size() == 1 ? " has" : " have";
    boolean marked = rules.remove(explained.first().reduce());
    if (marked) {
      names.add("this rule");
    }
    if (!rules.isEmpty()) {
      names.add(Wording.count(rules.size(), marked ? "other" : "rule"));
    }
    String sides = listed(names, "and");
    return "CUP settles a conflict here in silence, because " + sides + verb + " no precedence";
  }

  private Diagnostic labelled(Diagnostic message, ExplainedConflict explained) {
    Conflict conflict = explained.first();
    Production reduce = conflict.reduce();
    Production rival = rivalIn(explained);
    String complete = reduce.length() == 0 ? "by the empty rule" : "this is complete";
    String first = "reduce: " + (reduce.lhs().isMarker() ? "run this action" : complete);
    String other = rival.lhs().isMarker() ? "or run this action" : "or reduce: so is this";
    String second =
        conflict.isShiftReduce() ? "shift: this goes on with " + conflict.terminal() : other;
    if (rival.span().equals(reduce.span())) {
      String again = conflict.isShiftReduce() ? "shift " + conflict.terminal() + " for" : "by";
      return message.label(reduce.span(), "reduce by this, or " + again + " a second use of it");
    }
    Diagnostic both = message.label(reduce.span(), first).label(rival.span(), second);
    if (explained.cause() == Cause.OPEN_FORM) {
      for (Production rule : new LinkedHashSet<>(explained.example().reducing().tree().rules())) {
        if (CauseFinder.isOpenForm(rule, automaton.grammar()) && !rule.equals(reduce)) {
          both = both.label(rule.span(), "this ends in " + rule.last());
        }
      }
    }
    return both;
  }

  /** Of the rules that can shift the terminal, the one that the example shifts it for. */
  private static Production rivalIn(ExplainedConflict explained) {
    List<Production> used = explained.example().rival().tree().rules();
    LrItem item = Lists.find(explained.first().rivals(), each -> used.contains(each.rule()));
    return (item == null ? explained.first().rival() : item).rule();
  }

  /** The sentence that stands over the two trees. */
  public String introduction(ExplainedConflict explained) {
    Counterexample example = explained.example();
    return switch (example.proof()) {
      case AMBIGUITY -> "this input has two parses as " + name(example.rival().tree()) + ":";
      case LOOKAHEAD -> "at the • the parser sees one more token, and cannot tell these apart:";
      case MERGED_STATES -> "at the • these lead to one state, which forgets what came before:";
      case SEPARATE -> "at the • the parser is in one state, and cannot tell these apart:";
    };
  }

  private static String name(Derivation tree) {
    return tree.symbol().equals(GrammarSymbol.START) ? "a whole file" : "`" + tree.symbol() + "`";
  }

  /** What to call the two parses, the one that reduces first. */
  public static List<String> captions(Conflict conflict) {
    return conflict.isShiftReduce() ? List.of("reduce", "shift") : List.of("first", "second");
  }

  private String example(ExplainedConflict explained) {
    StringBuilder text = new StringBuilder(introduction(explained));
    for (int i = 0; i < 2; i++) {
      String margin = captions(explained.first()).get(i);
      for (String line : new BracketDrawing(explained.example().parses().get(i), texts).lines()) {
        text.append("\n  ").append(margin).append(" ".repeat(8 - margin.length())).append(line);
        margin = "";
      }
    }
    return text.toString();
  }

  private String verdict(ExplainedConflict explained) {
    Conflict conflict = explained.first();
    String reduces = conflict.isShiftReduce() ? "reduces" : "takes the first rule";
    String move = automaton.shifts(conflict) ? "shifts" : reduces;
    List<Production> losers = losers(explained);
    if (!losers.isEmpty()) {
      List<Integer> lines = losers.stream().map(rule -> rule.span().line()).sorted().toList();
      move += ", and never reduces by line " + listed(lines, "or");
    } else if (!explained.example().isAmbiguity()) {
      move += ", and the other parse is lost";
    }
    if (explained.reported().isEmpty()) {
      return "a side with a precedence beats a side with none, so the parser " + move;
    }
    Set<Integer> states = new TreeSet<>(Lists.map(explained.reported(), Conflict::state));
    String where = (states.size() == 1 ? "state " : "states ") + listed(states, "and");
    String count =
        "CUP counts " + Wording.count(explained.reported().size(), "conflict") + ", in " + where;
    if (expected) {
      return count + (file.isBnfc() ? "; BNFC's parser " : "; the parser ") + move;
    }
    return count + ", and stops; with `-expect`, the parser " + move;
  }

  private List<Production> losers(ExplainedConflict explained) {
    return Lists.filter(
        Lists.flatMap(explained.conflicts(), Conflict::reductions), neverReduced::contains);
  }

  private static String listed(Collection<?> items, String conjunction) {
    return Phrases.some(items, MAX_LISTED, conjunction);
  }
}
