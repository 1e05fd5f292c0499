package tau.grammar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.grammar.flex.LexerAnalysis;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.util.Lists;

/** Checks some grammars and lexers, each grammar together with its lexer. */
public final class GrammarChecks {
  private GrammarChecks() {}

  public static boolean handles(String fileName) {
    return GrammarAnalysis.handles(fileName) || LexerAnalysis.handles(fileName);
  }

  /** Conflicts are errors in a grammar that has more than {@code expect} of them. */
  public static List<Diagnostic> check(List<Source> files, long expect) {
    Map<Source, LexerAnalysis> lexers = new LinkedHashMap<>();
    List<Source> grammars = new ArrayList<>();
    List<Diagnostic> found = new ArrayList<>();
    for (Source file : files) {
      if (LexerAnalysis.handles(file.name())) {
        found.addAll(lexers.computeIfAbsent(file, LexerAnalysis::of).diagnostics());
      } else {
        grammars.add(file);
      }
    }
    List<Source> cups = Lists.filter(grammars, g -> !GrammarAnalysis.isBnfc(g.name()));
    for (Source grammar : grammars) {
      Source lexer = nearest(grammar, lexers.keySet());
      boolean mutual = lexer != null && grammar.equals(nearest(lexer, cups));
      found.addAll(
          GrammarAnalysis.of(grammar, mutual ? lexers.get(lexer) : null).diagnostics(expect));
    }
    return found;
  }

  /** The file whose path begins most like this one's, unless two are as near. */
  private static @Nullable Source nearest(Source file, Collection<Source> others) {
    Source best = null;
    int longest = -1;
    for (Source other : others) {
      int shared = Arrays.mismatch(file.name().toCharArray(), other.name().toCharArray());
      best = shared > longest ? other : shared == longest ? null : best;
      longest = Math.max(longest, shared);
    }
    return best;
  }
}
