package tau.grammar.cup;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.GrammarSymbol.Role;
import tau.grammar.rules.NameUse;
import tau.grammar.rules.NameUse.Mention;
import tau.grammar.rules.Phrases;
import tau.grammar.rules.PrecedenceLevel;
import tau.grammar.rules.Production;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Source;
import tau.source.Span;
import tau.source.Spelling;
import tau.util.Lists;

/** Resolves the names of a {@code .cup} file, and numbers its symbols and rules as CUP does. */
final class CupGrammarBuilder {
  private static final int CUPS_LONGEST_RULE = 200;

  private final Source source;
  private final List<Diagnostic> found;
  private final List<GrammarSymbol> symbols = new ArrayList<>(GrammarSymbol.BUILT_IN);
  private final Map<String, GrammarSymbol> byName = new LinkedHashMap<>();
  private final List<Production> productions = new ArrayList<>();
  private final List<PrecedenceLevel> levels = new ArrayList<>();
  private final List<NameUse> occurrences = new ArrayList<>();
  private final Map<String, NameUse> undeclared = new LinkedHashMap<>();
  final ActionLabels labels = new ActionLabels();
  private Span precedencePlace;
  private @Nullable GrammarSymbol start;
  private @Nullable GrammarSymbol lhs;
  private int markers;
  private boolean lostText;

  CupGrammarBuilder(Source source, List<Diagnostic> found) {
    this.source = source;
    this.found = found;
    precedencePlace = source.span(0, 0);
    byName.put("error", GrammarSymbol.ERROR);
  }

  /** A syntax error made the reader skip some text, which may have declared names. */
  void lostText() {
    lostText |= productions.isEmpty();
  }

  void precedenceMayFollow(Span semicolon) {
    precedencePlace = semicolon.after();
  }

  void declare(Span name, boolean terminal) {
    String text = name.text();
    GrammarSymbol earlier = byName.get(text);
    occurrences.add(new NameUse(text, name, Mention.DECLARATION));
    if (text.equals("error") || (terminal && text.equals("EOF"))) {
      found.add(Diagnostic.error(name, "CUP declares `" + text + "` itself: remove it here"));
    } else if (earlier != null) {
      found.add(
          Diagnostic.error(name, "`" + text + "` is declared twice")
              .label(earlier.declaration(), "first here"));
    } else {
      Role role = terminal ? Role.TERMINAL : Role.NONTERMINAL;
      byName.put(text, GrammarSymbol.addTo(symbols, text, role, name));
    }
  }

  private @Nullable GrammarSymbol resolve(Span name, Mention mention) {
    NameUse occurrence = new NameUse(name.text(), name, mention);
    occurrences.add(occurrence);
    GrammarSymbol symbol = byName.get(occurrence.name());
    if (symbol == null) {
      undeclared.merge(
          occurrence.name(), occurrence, (old, now) -> old.mention() == Mention.USE ? old : now);
    }
    return symbol;
  }

  private @Nullable GrammarSymbol terminal(Span name) {
    GrammarSymbol symbol = resolve(name, Mention.USE);
    if (symbol == null || symbol.isTerminal()) {
      return symbol;
    }
    found.add(
        Diagnostic.warning(name, "`" + symbol + "` is not a terminal, so CUP ignores it here")
            .note("only terminals have a precedence"));
    return null;
  }

  void level(String side, List<Span> names, Span span) {
    List<GrammarSymbol> terminals =
        names.stream().map(this::terminal).filter(Objects::nonNull).toList();
    levels.add(new PrecedenceLevel(side, terminals, span));
  }

  void start(Span name) {
    GrammarSymbol symbol = resolve(name, Mention.USE);
    if (symbol != null && symbol.isTerminal()) {
      found.add(Diagnostic.error(name, "the start symbol must be a nonterminal"));
    } else if (symbol != null && start == null) {
      startWith(symbol);
    }
  }

  private void startWith(GrammarSymbol symbol) {
    start = symbol;
    productions.add(Production.accepting(symbol));
  }

  void beginRule(Span name) {
    lhs = resolve(name, Mention.DEFINITION);
    if (lhs != null && lhs.isTerminal()) {
      found.add(
          Diagnostic.warning(name, "`" + lhs + "` is a terminal, so CUP drops this rule")
              .label(lhs.declaration(), "declared here"));
      lhs = null;
    }
  }

  /** {@code opener} is the {@code ::=} or {@code |} before it, which stands for an empty one. */
  void alternative(Span opener, List<RulePart> parts, @Nullable Span prec) {
    labels.rule(parts);
    List<GrammarSymbol> rhs = new ArrayList<>();
    Span span = null;
    for (int i = 0; i < parts.size(); i++) {
      RulePart part = parts.get(i);
      GrammarSymbol symbol = null;
      if (!part.isAction()) {
        symbol = resolve(part.span(), Mention.USE);
      } else if (lhs != null && i + 1 < parts.size() && !parts.get(i + 1).isAction()) {
        symbol = GrammarSymbol.addTo(symbols, "NT$" + markers++, Role.MARKER, part.span());
        productions.add(new Production(symbol, List.of(), part.span(), "", null));
      }
      if (symbol != null) {
        rhs.add(symbol);
        Span last = part.label() == null ? part.span() : part.label();
        span = (span == null ? part.span() : span).to(last);
      }
    }
    span = span == null ? opener : span;
    if (parts.size() > CUPS_LONGEST_RULE) {
      found.add(Diagnostic.error(span, "CUP takes at most 200 symbols and actions in a rule"));
    }
    GrammarSymbol terminal = prec == null ? null : terminal(prec);
    if (lhs != null) {
      productions.add(new Production(lhs, rhs, span, "", terminal));
      if (start == null) {
        startWith(lhs);
      }
    }
  }

  GrammarFile build() {
    if (!lostText) {
      undeclared.values().stream().limit(100).forEach(each -> found.add(notDeclared(each)));
    }
    found.addAll(labels.check());
    boolean hasRules = productions.size() > 1;
    if (!hasRules && !Lists.any(found, Diagnostic::isError)) {
      found.add(Diagnostic.error(source.span(0, 0), "this grammar has no rules"));
    }
    ContextFreeGrammar grammar =
        hasRules ? new ContextFreeGrammar(symbols, productions, levels) : null;
    List<GrammarSymbol> roots = List.of(GrammarSymbol.START);
    return new GrammarFile(source, grammar, roots, precedencePlace, occurrences, found);
  }

  /** CUP only warns of a name that has rules and no use, and then leaves those rules out. */
  private Diagnostic notDeclared(NameUse occurrence) {
    String name = occurrence.name();
    Span span = occurrence.span();
    String message = "`" + name + "` is not declared";
    Diagnostic fault =
        occurrence.mention() == Mention.USE
            ? Diagnostic.error(span, message)
            : Diagnostic.warning(span, message + ", so CUP drops its rules");
    if (name.equals("EOF")) {
      return fault.hint("leave it out: CUP itself puts EOF after the start symbol");
    }
    List<NameUse> same = Lists.filter(occurrences, each -> each.name().equals(name));
    Set<Mention> mentions = Set.copyOf(Lists.map(same, NameUse::mention));
    Optional<String> meant = Spelling.closest(name, byName.keySet());
    if (meant.isPresent() && mentions.size() == 1) {
      return Phrases.didYouMean(fault, meant.get());
    }
    String line =
        (mentions.contains(Mention.DEFINITION) ? "non terminal " : "terminal ") + name + ";";
    return fault
        .hint("declare it: `" + line + "`")
        .fix(Fix.replace("Add `" + line + "`", precedencePlace, "\n" + line));
  }
}
