package tau.grammar.conflict;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import tau.grammar.example.Counterexample;
import tau.grammar.example.Derivation;
import tau.grammar.flex.TokenTexts;
import tau.grammar.lalr.Conflict;
import tau.grammar.lalr.Conflict.Settlement;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.rules.FirstFollow;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.source.Wording;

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
    for (ExplainedConflict each : explained) {
      found.add(message(each, true));
      losers(each).forEach(unmentioned::remove);
    }
    int left =
        automaton.conflicts(Settlement.REPORTED).size()
            - explained.stream().mapToInt(ExplainedConflict::reported).sum();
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
    Conflict conflict = explained.first();
    Span span = conflict.reduce().span();
    Diagnostic message =
        explained.reported() == 0
            ? Diagnostic.warning(span, headline(explained))
            : stopping(span, headline(explained));
    message = labelled(message, explained);
    if (withTrees) {
      message = message.note(example(explained));
    }
    if (!explained.cause().reason().isEmpty()) {
      message = message.note(explained.cause().reason());
    }
    message = message.note(verdict(explained));
    Repair repair = explained.repair();
    if (repair == null) {
      return message;
    }
    String left = Wording.countOrNo(repair.conflictsLeft(), "conflict");
    String lines = String.join("\n  ", repair.lines());
    String outcome =
        explained.reported() == 0
            ? "nothing is then settled in silence here"
            : "that leaves " + left;
    message = message.hint(repair.advice() + "\n  " + lines + "\ntried: " + outcome);
    return repair.fix() == null ? message : message.fix(repair.fix());
  }

  private String headline(ExplainedConflict explained) {
    Conflict conflict = explained.first();
    if (explained.reported() == 0) {
      return "CUP settles a conflict here in silence, because " + wanting(explained);
    }
    List<GrammarSymbol> terminals = new ArrayList<>();
    for (Conflict each : explained.conflicts()) {
      if (each.settlement() == Settlement.REPORTED) {
        terminals.addAll(each.terminals());
      }
    }
    String kind = conflict.isShiftReduce() ? "shift/reduce" : "reduce/reduce";
    return kind + " conflict on " + listed(terminals, "or") + ": " + title(explained);
  }

  private static String title(ExplainedConflict explained) {
    String terminal = explained.first().terminal().name();
    boolean other =
        explained.cause() == Cause.DANGLING_ELSE
            && !terminal.toLowerCase(Locale.ROOT).contains("else");
    return other ? "it dangles, as an `else` does" : explained.cause().title();
  }

  /** The sides of some silent conflicts that lack a precedence. */
  private String wanting(ExplainedConflict explained) {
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
    return listed(names, "and") + verb + " no precedence";
  }

  private Diagnostic labelled(Diagnostic message, ExplainedConflict explained) {
    Conflict conflict = explained.first();
    Production reduce = conflict.reduce();
    Production rival = rivalIn(explained);
    String first =
        "reduce: "
            + (reduce.lhs().isMarker()
                ? "run this action"
                : reduce.length() == 0 ? "by the empty rule" : "this is complete");
    String second =
        conflict.isShiftReduce()
            ? "shift: this goes on with " + conflict.terminal()
            : rival.lhs().isMarker() ? "or run this action" : "or reduce: so is this";
    if (rival.span().equals(reduce.span())) {
      String again = conflict.isShiftReduce() ? "shift " + conflict.terminal() + " for" : "by";
      return message.label(reduce.span(), "reduce by this, or " + again + " a second use of it");
    }
    Diagnostic both = message.label(reduce.span(), first).label(rival.span(), second);
    if (explained.cause() == Cause.OPEN_FORM) {
      CauseFinder causes = new CauseFinder(automaton, new FirstFollow(automaton.grammar()));
      for (Production rule : new LinkedHashSet<>(explained.example().reducing().tree().rules())) {
        if (causes.isOpenForm(rule) && !rule.equals(reduce)) {
          both = both.label(rule.span(), "this ends in " + rule.last());
        }
      }
    }
    return both;
  }

  /** Of the rules that can shift the terminal, the one that the example shifts it for. */
  private static Production rivalIn(ExplainedConflict explained) {
    List<Production> used = explained.example().rival().tree().rules();
    return explained.first().rivals().stream()
        .map(LrItem::rule)
        .filter(used::contains)
        .findFirst()
        .orElse(explained.first().rival().rule());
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
    List<Counterexample.Parse> parses =
        List.of(explained.example().reducing(), explained.example().rival());
    for (int i = 0; i < 2; i++) {
      String margin = captions(explained.first()).get(i);
      for (String line : new BracketDrawing(parses.get(i), texts).lines()) {
        text.append("\n  ").append(margin).append(" ".repeat(8 - margin.length())).append(line);
        margin = "";
      }
    }
    return text.toString();
  }

  private String verdict(ExplainedConflict explained) {
    Conflict conflict = explained.first();
    String move =
        automaton.shifts(conflict)
            ? "shifts"
            : conflict.isShiftReduce() ? "reduces" : "takes the first rule";
    List<Production> losers = losers(explained);
    if (!losers.isEmpty()) {
      List<Integer> lines = losers.stream().map(rule -> rule.span().line()).sorted().toList();
      move += ", and never reduces by line " + listed(lines, "or");
    } else if (!explained.example().isAmbiguity()) {
      move += ", and the other parse is lost";
    }
    if (explained.reported() == 0) {
      return "a side with a precedence beats a side with none, so the parser " + move;
    }
    List<Integer> states =
        explained.conflicts().stream()
            .filter(each -> each.settlement() == Settlement.REPORTED)
            .map(Conflict::state)
            .distinct()
            .sorted()
            .toList();
    String count =
        "CUP counts "
            + Wording.count(explained.reported(), "conflict")
            + (states.size() == 1 ? ", in state " : ", in states ")
            + listed(states, "and");
    if (expected) {
      return count + (file.isBnfc() ? "; BNFC's parser " : "; the parser ") + move;
    }
    return count + ", and stops; with `-expect`, the parser " + move;
  }

  private List<Production> losers(ExplainedConflict explained) {
    return explained.conflicts().stream()
        .flatMap(
            c ->
                c.isShiftReduce() ? Stream.of(c.reduce()) : Stream.of(c.reduce(), c.rival().rule()))
        .filter(neverReduced::contains)
        .distinct()
        .toList();
  }

  private static String listed(Collection<?> items, String conjunction) {
    List<String> names = new ArrayList<>(items.stream().map(String::valueOf).distinct().toList());
    if (names.size() > MAX_LISTED) {
      int more = names.size() - MAX_LISTED + 1;
      names.subList(MAX_LISTED - 1, names.size()).clear();
      names.add(more + " more");
    }
    return Wording.list(names, conjunction);
  }
}
