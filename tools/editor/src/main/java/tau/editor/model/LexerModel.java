package tau.editor.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import tau.grammar.LexerAnalysis;
import tau.grammar.flex.CompiledLexer;
import tau.grammar.flex.LexRule;
import tau.grammar.rules.NameUse;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Source;
import tau.source.Span;

/** A JFlex file, as the grammar workbench sees it. */
final class LexerModel implements FileModel {
  private final Source source;
  private final Host host;
  private final LexerAnalysis analysis;

  LexerModel(Source source, Host host) {
    this.source = source;
    this.host = host;
    this.analysis = LexerAnalysis.of(source);
  }

  @Override
  public Source source() {
    return source;
  }

  @Override
  public List<Diagnostic> diagnostics() {
    return analysis.diagnostics();
  }

  @Override
  public Optional<Supplier<List<Diagnostic>>> fullDiagnostics() {
    return Optional.of(() -> Partners.check(source, host));
  }

  private List<LexRule> rules() {
    CompiledLexer lexer = analysis.lexer();
    return lexer == null
        ? List.of()
        : lexer.rules().stream().filter(rule -> isHere(rule.pattern())).toList();
  }

  private boolean isHere(Span span) {
    return span.source().equals(source);
  }

  @Override
  public List<Mention> mentions() {
    List<Mention> mentions = new ArrayList<>();
    add(mentions, analysis.macros(), "macro ", Role.MACRO);
    add(mentions, analysis.states(), "state ", Role.STATE);
    rules().forEach(rule -> add(mentions, rule.action().terminals(), "", Role.CONSTRUCTOR));
    return mentions.stream().filter(each -> isHere(each.span())).distinct().toList();
  }

  private static void add(List<Mention> mentions, List<NameUse> names, String kind, Role role) {
    Map<String, Span> declarations = new HashMap<>();
    names.stream()
        .filter(each -> each.mention() == NameUse.Mention.DECLARATION)
        .forEach(each -> declarations.putIfAbsent(each.name(), each.span()));
    for (NameUse each : names) {
      mentions.add(
          new Mention(
              each.span(),
              kind + each.name(),
              role,
              declarations.getOrDefault(each.name(), Span.NONE)));
    }
  }

  /** A terminal leads to its declaration in the grammar. */
  @Override
  public List<Span> definitions(Mention mention) {
    if (mention.role() != Role.CONSTRUCTOR) {
      return FileModel.super.definitions(mention);
    }
    return Partners.of(source, host).stream()
        .flatMap(grammar -> new GrammarModel(grammar, host).mentions().stream())
        .filter(each -> each.isDeclaration() && each.key().equals(mention.key()))
        .map(Mention::span)
        .toList();
  }

  @Override
  public List<String> relatives(List<Path> roots) {
    return Partners.of(source, host).map(Source::name).stream().toList();
  }

  @Override
  public List<OutlineEntry> outline() {
    List<OutlineEntry> entries = new ArrayList<>();
    for (Mention each : mentions()) {
      if (each.isDeclaration()) {
        entries.add(
            new OutlineEntry(
                each.span().text(), "", each.role(), each.span(), each.span(), List.of()));
      }
    }
    for (LexRule rule : rules()) {
      String terminal = Objects.toString(rule.action().terminal(), "");
      entries.add(
          new OutlineEntry(
              rule.pattern().excerpt(40),
              terminal,
              Role.FUNCTION,
              rule.pattern(),
              rule.pattern(),
              List.of()));
    }
    return entries;
  }

  @Override
  public List<Highlight> highlights() {
    return Highlighter.JFLEX.highlights(source);
  }

  /** A macro's definition, or the line that declares a state. */
  @Override
  public Optional<Tooltip> explain(int offset) {
    return mentionAt(offset)
        .filter(found -> found.declaration().isUsers())
        .map(
            found -> {
              Span line = found.declaration().source().lineSpan(found.declaration().line());
              return new Tooltip(found.span(), line.text().strip(), "");
            });
  }
}
