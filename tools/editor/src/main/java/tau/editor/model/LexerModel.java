package tau.editor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tau.grammar.flex.LexRule;
import tau.grammar.flex.LexerAnalysis;
import tau.grammar.rules.NameUse;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** A JFlex file, as the grammar workbench sees it. */
final class LexerModel extends WorkbenchModel {
  private final LexerAnalysis analysis;

  LexerModel(Source source, Host host) {
    super(source, host);
    this.analysis = LexerAnalysis.of(source);
  }

  @Override
  public List<Diagnostic> diagnostics() {
    return analysis.diagnostics();
  }

  private List<LexRule> rules() {
    return Lists.filter(analysis.rules(), rule -> rule.pattern().source().equals(source));
  }

  @Override
  List<Mention> findMentions() {
    List<NameUse> terminals = Lists.flatMap(rules(), rule -> rule.action().terminals());
    List<Mention> mentions = mentionsOf(analysis.macros(), "macro ", name -> Role.MACRO);
    mentions.addAll(mentionsOf(analysis.states(), "state ", name -> Role.STATE));
    mentions.addAll(mentionsOf(terminals, "", name -> Role.CONSTRUCTOR));
    return mentions.stream()
        .filter(each -> each.span().source().equals(source))
        .distinct()
        .toList();
  }

  /** A terminal leads to its declaration in the grammar. */
  @Override
  List<Span> definitions(Mention mention) {
    if (mention.role() != Role.CONSTRUCTOR) {
      return super.definitions(mention);
    }
    return partner().stream()
        .flatMap(grammar -> new GrammarModel(grammar, host).mentions().stream())
        .filter(each -> each.isDeclaration() && each.key().equals(mention.key()))
        .map(Mention::span)
        .toList();
  }

  @Override
  public List<OutlineEntry> outline() {
    List<OutlineEntry> entries = new ArrayList<>();
    for (Mention each : Lists.filter(mentions(), Mention::isDeclaration)) {
      entries.add(OutlineEntry.leaf(each.span().text(), "", each.role(), each.span()));
    }
    for (LexRule rule : rules()) {
      String terminal = Objects.toString(rule.action().terminal(), "");
      Span pattern = rule.pattern();
      entries.add(OutlineEntry.leaf(pattern.excerpt(40), terminal, Role.FUNCTION, pattern));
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
    return mentionAt(offset).filter(name -> name.declaration().isUsers()).map(this::tooltip);
  }

  private Tooltip tooltip(Mention name) {
    return new Tooltip(name.span(), source.lineSpan(name.declaration().line()).text().strip(), "");
  }
}
