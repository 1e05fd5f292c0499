package tau.grader.suite;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tau.source.Diagnostic;
import tau.source.Span;

/**
 * The programs of a suite that must all fare alike: a line such as {@code reject = bad with -n
 * saying "TYPE ERROR"}.
 *
 * @param patterns folders, files or globs, relative to the suite
 */
public record TestGroup(Fate fate, List<String> patterns, List<String> options, String saying) {
  /** What must become of a program. */
  public enum Fate {
    ACCEPT,
    REJECT,
    RUN,
    FAIL
  }

  static final List<TestGroup> GOOD_AND_BAD =
      List.of(
          new TestGroup(Fate.RUN, List.of("good"), List.of(), ""),
          new TestGroup(Fate.REJECT, List.of("bad"), List.of(), ""));

  /** Reads {@code PATTERN... [with OPTION...] [saying TEXT]}. */
  public static TestGroup parse(Fate fate, String value, Span place) {
    List<String> patterns = new ArrayList<>();
    List<String> options = new ArrayList<>();
    List<String> saying = new ArrayList<>();
    List<String> part = patterns;
    for (String word : CommandWords.split(value)) {
      switch (word) {
        case "with" -> part = options;
        case "saying" -> part = saying;
        default -> part.add(word);
      }
    }
    if (patterns.isEmpty()) {
      throw Diagnostic.error(place, "this line names no folder").rejection();
    }
    if (fate == Fate.RUN && !saying.isEmpty()) {
      throw Diagnostic.error(place, "what a run must print is in its output file").rejection();
    }
    try {
      patterns.forEach(TestGroup::matcher);
    } catch (IllegalArgumentException e) {
      throw Diagnostic.error(place, "a pattern here has an open { or [").rejection();
    }
    return new TestGroup(fate, patterns, options, String.join(" ", saying));
  }

  /** Takes the files, relative to the suite, that a pattern names or that lie under one. */
  public static Predicate<Path> matcher(String pattern) {
    String glob = pattern.replace('\\', '/').replaceAll("^\\./|/$", "");
    PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob);
    return file -> {
      for (Path path = file; path != null; path = path.getParent()) {
        if (matcher.matches(path)) {
          return true;
        }
      }
      return glob.isEmpty() || glob.equals(".");
    };
  }
}
