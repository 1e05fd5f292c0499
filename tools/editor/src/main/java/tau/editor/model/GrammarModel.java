package tau.editor.model;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tau.grammar.GrammarAnalysis;
import tau.grammar.flex.CompiledLexer;
import tau.grammar.flex.LexRule;
import tau.grammar.flex.LexerAnalysis;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.FirstFollow;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Production;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Source;
import tau.source.Span;
import tau.source.Wording;
import tau.util.Lists;

/** A {@code .cup} or {@code .cf} file, as the grammar workbench sees it. */
final class GrammarModel extends WorkbenchModel {
  private final GrammarAnalysis analysis;
  private final @Nullable ContextFreeGrammar grammar;

  GrammarModel(Source source, Host host) {
    super(source, host);
    this.analysis = GrammarAnalysis.of(source);
    this.grammar = analysis.file().grammar();
  }

  @Override
  public List<Diagnostic> diagnostics() {
    return analysis.quickDiagnostics();
  }

  private Optional<GrammarSymbol> symbol(String name) {
    return grammar == null ? Optional.empty() : grammar.symbol(name);
  }

  @Override
  List<Mention> findMentions() {
    return mentionsOf(analysis.file().occurrences(), "", this::role);
  }

  private Role role(String name) {
    return symbol(name).map(GrammarSymbol::isTerminal).orElse(false) ? Role.CONSTRUCTOR : Role.TYPE;
  }

  /** A terminal leads to the lexer's rules for it, if there are any. */
  @Override
  List<Span> definitions(Mention mention) {
    if (mention.role() != Role.CONSTRUCTOR) {
      return super.definitions(mention);
    }
    LexerAnalysis its = partner().map(LexerAnalysis::of).orElse(analysis.lexer());
    CompiledLexer lexer = its == null ? null : its.lexer();
    List<LexRule> rules = lexer == null ? List.of() : lexer.rulesGiving(mention.key());
    List<Span> patterns = Lists.filter(Lists.map(rules, LexRule::pattern), Span::isUsers);
    return patterns.isEmpty() ? super.definitions(mention) : patterns;
  }

  @Override
  public List<OutlineEntry> outline() {
    return grammar == null
        ? List.of()
        : Lists.map(Lists.filter(mentions(), Mention::isDeclaration), this::entry);
  }

  private OutlineEntry entry(Mention name) {
    List<Production> rules =
        symbol(name.key()).map(requireNonNull(grammar)::rulesOf).orElse(List.of());
    int end =
        rules.stream().mapToInt(rule -> rule.span().end()).reduce(name.span().end(), Math::max);
    Span whole = source.span(name.span().start(), end);
    String detail = rules.isEmpty() ? "terminal" : Wording.count(rules.size(), "rule");
    return new OutlineEntry(name.key(), detail, name.role(), whole, name.span(), List.of());
  }

  @Override
  public List<Highlight> highlights() {
    return (GrammarAnalysis.isBnfc(source.name()) ? Highlighter.BNFC : Highlighter.CUP)
        .highlights(source);
  }

  @Override
  public Optional<Tooltip> explain(int offset) {
    return mentionAt(offset)
        .flatMap(name -> symbol(name.key()).map(it -> new Tooltip(name.span(), sets(it), "")));
  }

  private String sets(GrammarSymbol symbol) {
    if (symbol.isTerminal() || grammar == null || !GrammarAnalysis.fits(grammar)) {
      return (symbol.isTerminal() ? "terminal " : "non terminal ") + symbol.name();
    }
    FirstFollow sets = grammar.sets();
    String of = "(" + symbol.name() + ") = ";
    String first = "FIRST" + of + listed(sets.first(symbol), sets.isNullable(symbol));
    return first + "\nFOLLOW" + of + listed(sets.follow(symbol), false);
  }

  private String listed(BitSet set, boolean withEmpty) {
    List<String> names = Lists.map(requireNonNull(grammar).symbols(set), GrammarSymbol::name);
    return "{ " + String.join(", ", withEmpty ? Lists.concat(names, List.of("ε")) : names) + " }";
  }
}
