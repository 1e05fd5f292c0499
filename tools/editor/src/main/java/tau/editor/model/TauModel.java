package tau.editor.model;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tau.checker.Analysis;
import tau.checker.Definition;
import tau.checker.Occurrence;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;
import tau.util.Lists;

/** A {@code .tau} file, as {@link Analysis} sees it with its imports. */
final class TauModel extends FileModel {
  private static final int SEARCH_DEPTH = 12;

  private final Analysis analysis;
  private final Map<String, String> realPaths = new HashMap<>();

  TauModel(Source source, Host host) {
    super(source, host);
    this.analysis = Analysis.of(source, host);
  }

  /** An imported file's first error is shown at the import that leads to it. */
  @Override
  public List<Diagnostic> diagnostics() {
    List<Diagnostic> shown = new ArrayList<>();
    Set<String> faulty = new HashSet<>();
    for (Diagnostic each : analysis.diagnostics()) {
      String file = each.span().source().name();
      if (file.equals(source.name())) {
        shown.add(each);
      } else if (each.isError() && faulty.add(file)) {
        String message = "in " + new File(file).getName() + ": " + each.message();
        shown.add(Diagnostic.error(importOf(file), message).label(each.span(), each.message()));
      }
    }
    return shown;
  }

  private Span importOf(String file) {
    Program program = analysis.recovered();
    for (Decl.Import line : Lists.only(Decl.Import.class, program.main().declarations())) {
      for (SourceFile imported : program.files()) {
        if (imported.source().equals(line.file()) && leadsTo(imported, file)) {
          return line.span();
        }
      }
    }
    return source.span(0, 0);
  }

  private boolean leadsTo(SourceFile imported, String file) {
    var visible = analysis.recovered().visibleIn(imported);
    return imported.source().name().equals(file)
        || Lists.any(visible, each -> each.span().source().name().equals(file));
  }

  @Override
  List<Mention> findMentions() {
    return Lists.map(
        Lists.filter(analysis.index().occurrences(), each -> each.span().source().equals(source)),
        it -> new Mention(it.span(), key(it.symbol()), role(it.symbol()), it.declaration()));
  }

  /** Each analysis makes symbols of its own, so a symbol is known by where it is declared. */
  private String key(Symbol symbol) {
    Span span = symbol.span();
    if (!span.isUsers()) {
      return symbol.kind() + " " + symbol.name();
    }
    return realPaths.computeIfAbsent(span.source().name(), host::realPath) + ":" + span.start();
  }

  private static Role role(Symbol symbol) {
    return switch (symbol.kind()) {
      case FUNCTION -> Role.FUNCTION;
      case CONSTRUCTOR, ONLY_CONSTRUCTOR -> Role.CONSTRUCTOR;
      case TYPE -> Role.TYPE;
      case TYPE_VARIABLE -> Role.TYPE_VARIABLE;
      default -> Role.VARIABLE;
    };
  }

  @Override
  public List<String> relatives(List<Path> roots) {
    List<String> files = Language.TAU.filesIn(new File(source.name()).getParentFile(), 1);
    analysis.recovered().files().forEach(file -> files.add(file.source().name()));
    roots.forEach(root -> files.addAll(Language.TAU.filesIn(root.toFile(), SEARCH_DEPTH)));
    return files;
  }

  @Override
  public List<OutlineEntry> outline() {
    List<OutlineEntry> entries = new ArrayList<>();
    for (Decl declaration : analysis.recovered().main().declarations()) {
      if (declaration instanceof Decl.Data type) {
        List<OutlineEntry> constructors = new ArrayList<>();
        type.names().forEach(name -> addEntry(constructors, name, name.span(), List.of()));
        addEntry(entries, type.name(), type.span(), constructors);
      } else {
        declaration.names().forEach(name -> addEntry(entries, name, declaration.span(), List.of()));
      }
    }
    return entries;
  }

  private void addEntry(
      List<OutlineEntry> entries, Name name, Span whole, List<OutlineEntry> children) {
    if (name.meaning() != null && !name.text().isEmpty()) {
      String type = analysis.index().definition(name.symbol()).type();
      entries.add(
          new OutlineEntry(name.text(), type, role(name.symbol()), whole, name.span(), children));
    }
  }

  private List<Token> tokens() {
    try {
      return Lexer.scan(source).tokens();
    } catch (Rejection notText) {
      return List.of();
    }
  }

  /** Whatever lies between two tokens, and is not blank, is a comment. */
  @Override
  public List<Highlight> highlights() {
    List<Highlight> found = new ArrayList<>();
    int end = 0;
    for (Token token : tokens()) {
      String text = token.span().text();
      if (token.span().start() > end && !source.span(end, token.span().start()).text().isBlank()) {
        found.add(new Highlight(source.span(end, token.span().start()), Role.COMMENT));
      }
      end = Math.max(end, token.span().end());
      if (token.kind().isKeyword()) {
        found.add(new Highlight(token.span(), Role.KEYWORD));
      } else if (text.startsWith("\"") || text.startsWith("'")) {
        found.add(new Highlight(token.span(), Role.STRING));
      } else if (!text.isEmpty() && Character.isDigit(text.charAt(0))) {
        found.add(new Highlight(token.span(), Role.NUMBER));
      }
    }
    return found;
  }

  @Override
  public Optional<Tooltip> explain(int offset) {
    return analysis.at(offset).map(TauModel::tooltip);
  }

  private static Tooltip tooltip(Occurrence found) {
    String head = found.symbol().isType() ? "type " : found.symbol().name() + ": ";
    String prose = found.declaration().isUsers() ? "" : "From the prelude.";
    return new Tooltip(found.span(), head + found.type(), prose);
  }

  @Override
  public List<Inlay> inlays() {
    return TypeInlays.of(analysis, tokens());
  }

  @Override
  public List<Suggestion> suggestions(int offset) {
    int start = offset;
    while (start > 0
        && (Character.isLetterOrDigit(source.text().charAt(start - 1))
            || source.text().charAt(start - 1) == '_')) {
      start--;
    }
    Span word = source.span(start, offset);
    List<Suggestion> found = new ArrayList<>();
    for (Definition each : analysis.index().inScope(offset)) {
      found.add(new Suggestion(word, each.symbol().name(), role(each.symbol()), each.type()));
    }
    Stream.of(TokenKind.values())
        .filter(TokenKind::isKeyword)
        .forEach(kind -> found.add(new Suggestion(word, kind.spelling(), Role.KEYWORD, "")));
    return found;
  }
}
