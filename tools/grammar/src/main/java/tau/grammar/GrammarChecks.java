package tau.grammar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.Source;

/** Checks some grammars and lexers, each grammar together with its lexer. */
public final class GrammarChecks {
  private GrammarChecks() {}

  public static boolean handles(String fileName) {
    return GrammarAnalysis.handles(fileName) || LexerAnalysis.handles(fileName);
  }

  /** Conflicts are errors in a grammar that has more than {@code expect} of them. */
  public static List<Diagnostic> check(List<Source> files, long expect) {
    List<LexerAnalysis> lexers =
        files.stream().filter(f -> LexerAnalysis.handles(f.name())).map(LexerAnalysis::of).toList();
    List<Diagnostic> found = new ArrayList<>();
    lexers.forEach(lexer -> found.addAll(lexer.diagnostics()));
    for (Source file : files) {
      if (GrammarAnalysis.handles(file.name())) {
        found.addAll(GrammarAnalysis.of(file, partner(file, lexers)).diagnostics(expect));
      }
    }
    return found;
  }

  /** The lexer whose path begins most like the grammar's, unless two are as near. */
  private static @Nullable LexerAnalysis partner(Source grammar, List<LexerAnalysis> lexers) {
    TreeMap<Integer, List<LexerAnalysis>> byNearness = new TreeMap<>();
    for (LexerAnalysis lexer : lexers) {
      int shared =
          Arrays.mismatch(grammar.name().toCharArray(), lexer.source().name().toCharArray());
      byNearness.computeIfAbsent(shared, key -> new ArrayList<>()).add(lexer);
    }
    List<LexerAnalysis> nearest = lexers.isEmpty() ? lexers : byNearness.lastEntry().getValue();
    return nearest.size() == 1 ? nearest.get(0) : null;
  }
}
