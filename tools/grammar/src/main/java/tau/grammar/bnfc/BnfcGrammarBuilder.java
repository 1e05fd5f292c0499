package tau.grammar.bnfc;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.grammar.bnfc.LabelledRule.Word;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.GrammarSymbol.Role;
import tau.grammar.rules.NameUse;
import tau.grammar.rules.NameUse.Mention;
import tau.grammar.rules.Phrases;
import tau.grammar.rules.Production;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;
import tau.source.Wording;
import tau.util.Lists;

/** Checks labelled rules as BNFC does, and makes of them the grammar that BNFC gives to CUP. */
final class BnfcGrammarBuilder {
  private final Source source;
  private final BnfcLexer lexer;
  private final List<Diagnostic> found;
  private final Map<String, List<LabelledRule>> rules = new LinkedHashMap<>();
  private final List<Word> entryPoints = new ArrayList<>();
  private final List<GrammarSymbol> symbols = new ArrayList<>(GrammarSymbol.BUILT_IN);
  private final Map<String, GrammarSymbol> byName = new LinkedHashMap<>();
  private final Set<String> ownTokens = new HashSet<>();
  private final Map<Span, List<String>> layoutMarks = new LinkedHashMap<>();
  private final Set<String> missing = new HashSet<>();
  private final List<NameUse> occurrences = new ArrayList<>();
  final LabelChecks labels;

  BnfcGrammarBuilder(Source source, BnfcLexer lexer, List<Diagnostic> found) {
    this.source = source;
    this.lexer = lexer;
    this.found = found;
    labels = new LabelChecks(found);
  }

  void entryPoint(Word category) {
    entryPoints.add(category);
  }

  /** A {@code layout} line, which inserts these marks. */
  void layout(Span line, List<String> marks) {
    layoutMarks.put(line, Lists.map(marks, mark -> '"' + mark + '"'));
  }

  void token(Span name, String pattern) {
    if (name.text().matches(".*[0-9]")) {
      found.add(
          Diagnostic.error(name, "the name of a token cannot end in a digit")
              .note("BNFC keeps those for the levels of a category"));
    }
    occurrences.add(new NameUse(name.text(), name, Mention.DECLARATION));
    if (byName.containsKey(name.text())) {
      found.add(Diagnostic.error(name, "`" + name.text() + "` is defined twice"));
    } else {
      declare(name.text(), Role.TERMINAL, name);
      ownTokens.add(name.text());
      lexer.token(name.text(), pattern, name);
    }
  }

  void add(LabelledRule rule) {
    addInternal(rule);
    rules.computeIfAbsent(rule.lhs().name(), name -> new ArrayList<>()).add(rule);
  }

  /** An {@code internal} rule defines its category, but is not parsed. */
  void addInternal(LabelledRule rule) {
    Word lhs = rule.lhs();
    rule.misfit().ifPresent(problem -> found.add(Diagnostic.error(rule.span(), problem)));
    GrammarSymbol known = byName.get(lhs.name());
    if (BnfcLexer.BUILT_IN.contains(lhs.name()) || (known != null && known.isTerminal())) {
      found.add(Diagnostic.error(lhs.span(), "`" + lhs.name() + "` is a token, and has no rules"));
    } else if (known == null) {
      declare(lhs.name(), Role.NONTERMINAL, lhs.span());
    }
    note(lhs, known == null ? Mention.DECLARATION : Mention.DEFINITION);
    labels.add(rule);
  }

  /** A macro's words are noted only where the text spells them. */
  private void note(Word word, Mention mention) {
    if (mention == Mention.DECLARATION || word.span().text().equals(word.name())) {
      occurrences.add(new NameUse(word.name(), word.span(), mention));
    }
  }

  private GrammarSymbol declare(String name, Role role, Span span) {
    GrammarSymbol symbol = GrammarSymbol.addTo(symbols, name, role, span);
    byName.put(name, symbol);
    return symbol;
  }

  private GrammarSymbol resolve(Word word) {
    note(word, Mention.USE);
    GrammarSymbol symbol = byName.get(word.name());
    if (symbol != null) {
      return symbol;
    } else if (word.isKeyword()) {
      lexer.keyword(word.name(), word.span());
    } else if (BnfcLexer.BUILT_IN.contains(word.name())) {
      lexer.builtIn(word.name(), word.span());
    } else {
      found.add(undefined(word));
      missing.add(word.name());
    }
    return declare(word.name(), Role.TERMINAL, word.span());
  }

  private Diagnostic undefined(Word word) {
    Diagnostic error = Diagnostic.error(word.span(), "`" + word.name() + "` has no rule");
    List<String> known = Lists.concat(byName.keySet(), BnfcLexer.BUILT_IN);
    known.removeAll(missing);
    if (word.isList()) {
      String item = word.name().substring(1, word.name().length() - 1);
      return error.hint("a list gets its rules from a macro, as `separator " + item + " \",\" ;`");
    } else if (!word.type().equals(word.name()) && byName.containsKey(word.type())) {
      return error.hint("`coercions " + word.type() + " N ;` joins the levels up to N");
    }
    return Phrases.suggest(error, word.name(), known);
  }

  GrammarFile build() {
    labels.finish();
    if (rules.isEmpty()) {
      if (found.isEmpty()) {
        found.add(Diagnostic.error(source.span(0, 0), "this grammar has no rules"));
      }
      return new GrammarFile(source, null, List.of(), null, occurrences, found);
    }
    List<GrammarSymbol> roots = Lists.map(entryPoints, this::resolve);
    if (roots.isEmpty()) {
      roots.add(requireNonNull(byName.get(rules.keySet().iterator().next()), "a token"));
    }
    List<Production> productions = new ArrayList<>(List.of(Production.accepting(roots.get(0))));
    for (List<LabelledRule> group : rules.values()) {
      GrammarSymbol lhs = byName.get(group.get(0).lhs().name());
      for (LabelledRule rule : group) {
        List<GrammarSymbol> rhs = Lists.map(rule.rhs(), this::resolve);
        if (isReversible(rule, group)) {
          Collections.rotate(rhs, 1);
        }
        if (lhs != null && !lhs.isTerminal()) {
          productions.add(new Production(lhs, rhs, rule.span(), rule.label(), null));
        }
      }
    }
    if (!Lists.any(found, Diagnostic::isError)) {
      checkTerminals();
    }
    ContextFreeGrammar grammar = new ContextFreeGrammar(symbols, productions, List.of());
    return new GrammarFile(source, grammar, roots, null, occurrences, found);
  }

  private void checkTerminals() {
    for (Map.Entry<Span, List<String>> line : layoutMarks.entrySet()) {
      List<String> lacking = Lists.filter(line.getValue(), mark -> !byName.containsKey(mark));
      if (!lacking.isEmpty()) {
        found.add(
            Diagnostic.error(
                line.getKey(), "layout needs a rule with " + Wording.list(lacking, "and")));
      }
    }
    if (Lists.all(labels.rules, this::hasNoTerminal)) {
      found.add(Diagnostic.error(labels.rules.get(0).span(), "no rule has a keyword or a token"));
    }
  }

  private boolean hasNoTerminal(LabelledRule rule) {
    return Lists.all(rule.rhs(), word -> rules.containsKey(word.name()));
  }

  /**
   * BNFC makes a list recurse on the left if it is either empty or an item and then a list, unless
   * its items are of a kind that {@code token} defines.
   */
  private boolean isReversible(LabelledRule cons, List<LabelledRule> group) {
    return cons.label().equals("(:)")
        && cons.rhs().size() > 1
        && !cons.rhs().get(0).isKeyword()
        && !ownTokens.contains(cons.rhs().get(0).name())
        && Lists.last(cons.rhs()).isList()
        && group.size() == 2
        && Lists.any(group, rule -> rule.label().equals("[]") && rule.rhs().isEmpty());
  }
}
