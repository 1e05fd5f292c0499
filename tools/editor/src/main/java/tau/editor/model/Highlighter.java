package tau.editor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.source.Source;

/** Finds keywords, comments and literals by a pattern for each of the four. */
final class Highlighter {
  private static final String QUOTED = "\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\"?";
  private static final String CHARACTER = "'(?:[^'\\\\\\r\\n]|\\\\.)'";
  private static final String JAVA_COMMENT = "//.*|/\\*(?s:.*?)(?:\\*/|\\z)";

  static final Highlighter JASMIN =
      new Highlighter(
          "(?<!\\S);.*",
          QUOTED,
          "(?m:^)[ \\t]*+(?:\\.(?:end|limit)[ \\t]+\\S+|\\.?[a-z][a-z0-9_]*+(?![^\\s])(?![ \\t]*:))"
              + "|(?<!\\S)(?:public|private|protected|static|final|abstract|from|to|using|is)(?!\\S)",
          "(?<!\\S)[-+]?\\d[\\w.]*");

  static final Highlighter CUP =
      new Highlighter(
          JAVA_COMMENT,
          QUOTED + "|" + CHARACTER,
          "%prec|::=|\\{:|:}|\\b(?:package|import|parser code|action code|init with|scan with|start with"
              + "|non ?terminal|terminal|precedence (?:left|right|nonassoc))\\b",
          "\\b\\d+\\b");

  static final Highlighter BNFC =
      new Highlighter(
          "--.*|\\{-(?s:.*?)(?:-}|\\z)",
          QUOTED + "|" + CHARACTER,
          "::=|\\b(?:comment|coercions|define|entrypoints|internal|layout|nonempty|position|rules"
              + "|separator|terminator|token)\\b",
          "\\b\\d+\\b");

  /** An escape or a class of characters counts as a string, so that a quote in it opens none. */
  static final Highlighter JFLEX =
      new Highlighter(
          JAVA_COMMENT,
          QUOTED + "|" + CHARACTER + "|\\\\.|\\[(?:[^\\]\\\\\\r\\n]++|\\\\.)++]",
          "(?m:^)%[\\w%{}]+|<<EOF>>",
          "\\b\\d+\\b");

  private static final List<Role> ROLES =
      List.of(Role.COMMENT, Role.STRING, Role.KEYWORD, Role.NUMBER);

  private final Pattern pattern;

  private Highlighter(String... alternatives) {
    pattern = Pattern.compile("(" + String.join(")|(", alternatives) + ")");
  }

  List<FileModel.Highlight> highlights(Source source) {
    List<FileModel.Highlight> found = new ArrayList<>();
    for (Matcher match = pattern.matcher(source.text()); match.find(); ) {
      int group = 1;
      while (match.start(group) < 0) {
        group++;
      }
      int start = match.end() - match.group().stripLeading().length();
      found.add(new FileModel.Highlight(source.span(start, match.end()), ROLES.get(group - 1)));
    }
    return found;
  }
}
