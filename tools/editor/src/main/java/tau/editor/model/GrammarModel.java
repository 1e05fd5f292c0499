package tau.editor.model;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tau.grammar.GrammarAnalysis;
import tau.grammar.LexerAnalysis;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.FirstFollow;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.NameUse;
import tau.grammar.rules.Production;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Source;
import tau.source.Span;
import tau.source.Wording;

/** A {@code .cup} or {@code .cf} file, as the grammar workbench sees it. */
final class GrammarModel implements FileModel {
  private final Source source;
  private final Host host;
  private final GrammarAnalysis analysis;

  GrammarModel(Source source, Host host) {
    this.source = source;
    this.host = host;
    this.analysis = GrammarAnalysis.of(source);
  }

  @Override
  public Source source() {
    return source;
  }

  @Override
  public List<Diagnostic> diagnostics() {
    return analysis.quickDiagnostics();
  }

  @Override
  public Optional<Supplier<List<Diagnostic>>> fullDiagnostics() {
    return Optional.of(() -> Partners.check(source, host));
  }

  private Optional<GrammarSymbol> symbol(String name) {
    return Optional.ofNullable(analysis.grammar()).flatMap(grammar -> grammar.symbol(name));
  }

  /** A non-terminal is defined by its first rule, and a terminal by its declaration. */
  @Override
  public List<Mention> mentions() {
    Map<String, Span> declarations = new HashMap<>();
    for (NameUse.Mention kind : List.of(NameUse.Mention.DEFINITION, NameUse.Mention.DECLARATION)) {
      analysis.occurrences().stream()
          .filter(each -> each.mention() == kind)
          .forEach(each -> declarations.putIfAbsent(each.name(), each.span()));
    }
    return analysis.occurrences().stream()
        .map(
            each ->
                new Mention(
                    each.span(),
                    each.name(),
                    symbol(each.name()).filter(GrammarSymbol::isTerminal).isPresent()
                        ? Role.CONSTRUCTOR
                        : Role.TYPE,
                    declarations.getOrDefault(each.name(), Span.NONE)))
        .toList();
  }

  /** A terminal leads to the lexer's rules for it, if there are any. */
  @Override
  public List<Span> definitions(Mention mention) {
    List<Span> rules = List.of();
    if (mention.role() == Role.CONSTRUCTOR) {
      rules =
          Partners.of(source, host)
              .map(LexerAnalysis::of)
              .or(() -> Optional.ofNullable(analysis.lexer()))
              .map(lexer -> lexer.rulesGiving(mention.key()))
              .orElse(List.of())
              .stream()
              .filter(Span::isUsers)
              .toList();
    }
    return rules.isEmpty() ? FileModel.super.definitions(mention) : rules;
  }

  @Override
  public List<String> relatives(List<Path> roots) {
    return Partners.of(source, host).map(Source::name).stream().toList();
  }

  @Override
  public List<OutlineEntry> outline() {
    ContextFreeGrammar grammar = analysis.grammar();
    List<OutlineEntry> entries = new ArrayList<>();
    for (Mention each : mentions()) {
      if (each.isDeclaration() && grammar != null) {
        List<Production> rules =
            symbol(each.key())
                .filter(symbol -> !symbol.isTerminal())
                .map(grammar::rulesOf)
                .orElse(List.of());
        int end =
            rules.stream()
                .filter(rule -> rule.span().isUsers())
                .mapToInt(rule -> rule.span().end())
                .max()
                .orElse(0);
        Span whole = source.span(each.span().start(), Math.max(end, each.span().end()));
        String detail = rules.isEmpty() ? "terminal" : Wording.count(rules.size(), "rule");
        entries.add(
            new OutlineEntry(each.key(), detail, each.role(), whole, each.span(), List.of()));
      }
    }
    return entries;
  }

  @Override
  public List<Highlight> highlights() {
    return (GrammarAnalysis.isBnfc(source.name()) ? Highlighter.BNFC : Highlighter.CUP)
        .highlights(source);
  }

  @Override
  public Optional<Tooltip> explain(int offset) {
    return mentionAt(offset)
        .flatMap(
            found ->
                symbol(found.key()).map(symbol -> new Tooltip(found.span(), sets(symbol), "")));
  }

  private String sets(GrammarSymbol symbol) {
    FirstFollow sets = analysis.sets();
    if (symbol.isTerminal() || sets == null) {
      return (symbol.isTerminal() ? "terminal " : "non terminal ") + symbol.name();
    }
    return "FIRST("
        + symbol.name()
        + ") = "
        + listed(sets.first(symbol), sets.isNullable(symbol))
        + "\nFOLLOW("
        + symbol.name()
        + ") = "
        + listed(sets.follow(symbol), false);
  }

  private String listed(BitSet set, boolean withEmpty) {
    Stream<String> names =
        requireNonNull(analysis.grammar()).symbols(set).stream().map(GrammarSymbol::name);
    return Stream.concat(names, withEmpty ? Stream.of("ε") : Stream.of())
        .collect(Collectors.joining(", ", "{ ", " }"));
  }
}
