package tau.editor.model;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import tau.grammar.GrammarAnalysis;
import tau.grammar.GrammarChecks;
import tau.grammar.flex.LexerAnalysis;
import tau.grammar.rules.NameUse;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/**
 * A grammar or a lexer. A {@code .cup} file and its lexer are partners, and are checked together.
 */
abstract class WorkbenchModel extends FileModel {
  WorkbenchModel(Source source, Host host) {
    super(source, host);
  }

  @Override
  public Optional<Supplier<List<Diagnostic>>> fullDiagnostics() {
    return Optional.of(this::checkWithPartner);
  }

  private List<Diagnostic> checkWithPartner() {
    List<Source> partner = partner().stream().toList();
    List<Diagnostic> found = GrammarChecks.check(Lists.concat(List.of(source), partner), 0);
    List<String> others = Lists.map(partner, Source::name);
    return Lists.filter(found, each -> !others.contains(each.span().source().name()));
  }

  @Override
  public List<String> relatives(List<Path> roots) {
    return partner().map(Source::name).stream().toList();
  }

  /** Each name is declared by its first definition, or else by its first declaration. */
  static List<Mention> mentionsOf(List<NameUse> names, String kind, Function<String, Role> role) {
    Map<String, Span> declarations = new HashMap<>();
    for (NameUse.Mention best : List.of(NameUse.Mention.DEFINITION, NameUse.Mention.DECLARATION)) {
      Lists.filter(names, each -> each.mention() == best)
          .forEach(each -> declarations.putIfAbsent(each.name(), each.span()));
    }
    List<Mention> mentions = new ArrayList<>();
    for (NameUse each : names) {
      Span declaration = declarations.getOrDefault(each.name(), Span.NONE);
      mentions.add(
          new Mention(each.span(), kind + each.name(), role.apply(each.name()), declaration));
    }
    return mentions;
  }

  /** The lexer of a grammar or the grammar of a lexer, if each is the other's best match. */
  Optional<Source> partner() {
    if (GrammarAnalysis.isBnfc(source.name())) {
      return Optional.empty();
    }
    try {
      return nearest(source.name())
          .filter(other -> nearest(other).equals(Optional.of(source.name())))
          .map(host::read);
    } catch (Rejection unreadable) {
      return Optional.empty();
    }
  }

  /**
   * Looks in the file's folder, then in those beside it, as for {@code src/main/cup} and {@code
   * src/main/jflex}. A file counts if it is the only one, or the only one of the same name.
   */
  private static Optional<String> nearest(String path) {
    Language other = LexerAnalysis.handles(path) ? Language.CUP : Language.JFLEX;
    File folder = new File(path).getParentFile();
    List<String> files = other.filesIn(folder, 1);
    if (files.isEmpty() && folder != null) {
      files = other.filesIn(folder.getParentFile(), 2);
    }
    if (files.size() > 1) {
      files = Lists.filter(files, each -> stem(each).equalsIgnoreCase(stem(path)));
    }
    return files.size() == 1 ? Optional.of(files.get(0)) : Optional.empty();
  }

  private static String stem(String path) {
    return new File(path).getName().replaceFirst("\\.[^.]*$", "");
  }
}
