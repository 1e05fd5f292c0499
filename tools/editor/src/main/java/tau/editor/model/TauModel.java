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
import org.jspecify.annotations.Nullable;
import tau.checker.Analysis;
import tau.checker.Definition;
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

/** A {@code .tau} file, as {@link Analysis} sees it with its imports. */
final class TauModel implements FileModel {
  private static final int SEARCH_DEPTH = 12;

  private final Source source;
  private final Host host;
  private final Analysis analysis;
  private final Map<Source, String> realPaths = new HashMap<>();
  private @Nullable List<Mention> mentions;

  TauModel(Source source, Host host) {
    this.source = source;
    this.host = host;
    this.analysis = Analysis.of(source, host);
  }

  @Override
  public Source source() {
    return source;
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
        shown.add(
            Diagnostic.error(
                    importOf(file), "in " + new File(file).getName() + ": " + each.message())
                .label(each.span(), each.message()));
      }
    }
    return shown;
  }

  private Span importOf(String file) {
    Program program = analysis.recovered();
    for (Decl declaration : program.main().declarations()) {
      for (SourceFile imported : program.files()) {
        if (declaration instanceof Decl.Import line
            && imported.source().equals(line.file())
            && (imported.source().name().equals(file)
                || program.visibleIn(imported).stream()
                    .anyMatch(each -> each.span().source().name().equals(file)))) {
          return line.span();
        }
      }
    }
    return source.span(0, 0);
  }

  @Override
  public List<Mention> mentions() {
    if (mentions == null) {
      mentions =
          analysis.index().occurrences().stream()
              .filter(each -> each.span().source().equals(source))
              .map(
                  each ->
                      new Mention(
                          each.span(), key(each.symbol()), role(each.symbol()), each.declaration()))
              .toList();
    }
    return mentions;
  }

  /** Each analysis makes symbols of its own, so a symbol is known by where it is declared. */
  private String key(Symbol symbol) {
    Span span = symbol.span();
    return span.isUsers()
        ? realPaths.computeIfAbsent(span.source(), file -> host.realPath(file.name()))
            + ":"
            + span.start()
        : symbol.kind() + " " + symbol.name();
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
    List<String> files =
        new ArrayList<>(Language.TAU.filesIn(new File(source.name()).getParentFile(), 1));
    analysis.recovered().files().forEach(file -> files.add(file.source().name()));
    roots.forEach(root -> files.addAll(Language.TAU.filesIn(root.toFile(), SEARCH_DEPTH)));
    return files;
  }

  @Override
  public List<OutlineEntry> outline() {
    List<OutlineEntry> entries = new ArrayList<>();
    for (Decl declaration : analysis.recovered().main().declarations()) {
      List<OutlineEntry> names = new ArrayList<>();
      boolean data = declaration instanceof Decl.Data;
      declaration
          .names()
          .forEach(
              name -> addEntry(names, name, data ? name.span() : declaration.span(), List.of()));
      if (declaration instanceof Decl.Data type) {
        addEntry(entries, type.name(), type.span(), names);
      } else {
        entries.addAll(names);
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
      if (isKeyword(token.kind())) {
        found.add(new Highlight(token.span(), Role.KEYWORD));
      } else if (text.startsWith("\"") || text.startsWith("'")) {
        found.add(new Highlight(token.span(), Role.STRING));
      } else if (!text.isEmpty() && Character.isDigit(text.charAt(0))) {
        found.add(new Highlight(token.span(), Role.NUMBER));
      }
    }
    return found;
  }

  private static boolean isKeyword(TokenKind kind) {
    return kind.spelling().equalsIgnoreCase(kind.name());
  }

  @Override
  public Optional<Tooltip> explain(int offset) {
    return analysis
        .at(offset)
        .map(
            found ->
                new Tooltip(
                    found.span(),
                    found.symbol().isType()
                        ? "type " + found.type()
                        : found.symbol().name() + ": " + found.type(),
                    found.declaration().isUsers() ? "" : "From the prelude."));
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
        .filter(TauModel::isKeyword)
        .forEach(kind -> found.add(new Suggestion(word, kind.spelling(), Role.KEYWORD, "")));
    return found;
  }
}
