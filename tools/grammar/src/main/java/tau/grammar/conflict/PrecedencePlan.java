package tau.grammar.conflict;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import tau.grammar.flex.TokenTexts;
import tau.grammar.lalr.Conflict;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.PrecedenceLevel;
import tau.source.Fix;
import tau.source.Span;
import tau.util.Lists;

/** The precedence lines of a grammar, with more terminals put among them. */
final class PrecedencePlan {
  private final ContextFreeGrammar grammar;
  private final TokenTexts texts;
  private final List<PrecedenceLevel> levels;

  PrecedencePlan(ContextFreeGrammar grammar, TokenTexts texts) {
    this.grammar = grammar;
    this.texts = texts;
    levels = new ArrayList<>(grammar.levels());
  }

  List<PrecedenceLevel> levels() {
    return levels;
  }

  /** Gives a precedence to each side of these conflicts that has none. */
  PrecedencePlan covering(List<Conflict> conflicts) {
    Set<GrammarSymbol> wanting = new TreeSet<>(Comparator.comparing(GrammarSymbol::index));
    for (Conflict conflict : conflicts) {
      wanting.add(conflict.terminal());
      Optional.ofNullable(conflict.reduce().precedenceTerminal()).ifPresent(wanting::add);
    }
    wanting.removeIf(terminal -> grammar.precedence(terminal) > 0);
    wanting.remove(GrammarSymbol.EOF);
    wanting.forEach(this::insert);
    return this;
  }

  /** Puts the lookahead just above the rules that it is to beat. */
  PrecedencePlan shifting(List<Conflict> conflicts) {
    int above = 0;
    for (Conflict conflict : conflicts) {
      above = Math.max(above, grammar.precedence(conflict.reduce().precedenceTerminal()));
    }
    GrammarSymbol lookahead = conflicts.get(0).terminal();
    if (grammar.precedence(lookahead) == 0) {
      levels.add(above, new PrecedenceLevel("right", List.of(lookahead), Span.NONE));
    }
    return this;
  }

  /** Puts a terminal below every other, and so below the lookaheads of these conflicts. */
  PrecedencePlan under(List<Conflict> conflicts, GrammarSymbol lowest) {
    List<GrammarSymbol> all = conflicts.stream().map(Conflict::terminal).distinct().toList();
    List<GrammarSymbol> lookaheads = Lists.filter(all, t -> grammar.precedence(t) == 0);
    if (!lookaheads.isEmpty()) {
      levels.add(0, new PrecedenceLevel("right", lookaheads, Span.NONE));
    }
    levels.add(0, new PrecedenceLevel("right", List.of(lowest), Span.NONE));
    return this;
  }

  /** Joins the line of its rank, or else begins one after the last line that is looser. */
  private void insert(GrammarSymbol terminal) {
    OperatorRank rank = OperatorRank.of(terminal, grammar, texts);
    int place = 0;
    for (int i = 0; i < levels.size(); i++) {
      PrecedenceLevel level = levels.get(i);
      OperatorRank theirs = rankOf(level);
      if (theirs == rank && !level.associativity().equals("nonassoc")) {
        List<GrammarSymbol> more = Lists.concat(level.terminals(), List.of(terminal));
        levels.set(i, new PrecedenceLevel(level.associativity(), more, level.span()));
        return;
      }
      // A keyword's line is no guide to the order: `precedence right ELSE` is often the last.
      if (theirs != OperatorRank.KEYWORD && theirs.compareTo(rank) <= 0) {
        place = i + 1;
      } else if (theirs.compareTo(rank) < 0 && place == i) {
        place++;
      }
    }
    levels.add(place, new PrecedenceLevel(rank.associativity, List.of(terminal), Span.NONE));
  }

  private OperatorRank rankOf(PrecedenceLevel level) {
    return level.terminals().isEmpty()
        ? OperatorRank.KEYWORD
        : OperatorRank.of(level.terminals().get(0), grammar, texts);
  }

  /** The lines that are new or longer, each with its place among the old ones. */
  List<String> changes() {
    List<String> lines = new ArrayList<>();
    Span previous = null;
    for (PrecedenceLevel level : levels) {
      if (level.span().isUsers()) {
        previous = level.span();
        if (!grammar.levels().contains(level)) {
          lines.add(level + "   // in place of line " + previous.line());
        }
      } else if (previous != null) {
        lines.add(level + "   // after line " + previous.line());
      } else {
        List<PrecedenceLevel> old = grammar.levels();
        lines.add(level + (old.isEmpty() ? "" : "   // before line " + old.get(0).span().line()));
      }
    }
    return lines;
  }

  /** The edits that write these lines; {@code firstPlace} is for a grammar that has none. */
  Fix fix(Span firstPlace) {
    String lineEnd = firstPlace.source().text().contains("\r\n") ? "\r\n" : "\n";
    Map<Span, String> edits = new LinkedHashMap<>();
    Span place = firstPlace;
    for (PrecedenceLevel level : levels) {
      if (!level.span().isUsers()) {
        edits.merge(place, lineEnd + level, String::concat);
        continue;
      }
      if (!grammar.levels().contains(level)) {
        edits.put(level.span(), level.toString());
      }
      place = level.span().after();
    }
    List<Fix.Edit> all = Lists.map(edits.entrySet(), e -> new Fix.Edit(e.getKey(), e.getValue()));
    return new Fix("Add the precedences", all);
  }
}
