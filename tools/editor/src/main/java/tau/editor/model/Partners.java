package tau.editor.model;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tau.grammar.GrammarAnalysis;
import tau.grammar.GrammarChecks;
import tau.grammar.LexerAnalysis;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Source;

/** Pairs a {@code .cup} file with its lexer, as naming both to {@code tau check} does. */
final class Partners {
  private Partners() {}

  /** The messages of one file, when it is checked together with its partner. */
  static List<Diagnostic> check(Source source, Host host) {
    List<Source> files = new ArrayList<>(List.of(source));
    of(source, host).ifPresent(files::add);
    Set<String> others = files.stream().skip(1).map(Source::name).collect(Collectors.toSet());
    return GrammarChecks.check(files, 0).stream()
        .filter(each -> !others.contains(each.span().source().name()))
        .toList();
  }

  /** The lexer of a grammar or the grammar of a lexer, if each is the other's best match. */
  static Optional<Source> of(Source source, Host host) {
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
      files = files.stream().filter(each -> stem(each).equalsIgnoreCase(stem(path))).toList();
    }
    return files.size() == 1 ? Optional.of(files.get(0)) : Optional.empty();
  }

  private static String stem(String path) {
    return new File(path).getName().replaceFirst("\\.[^.]*$", "");
  }
}
