package tau.grammar.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.source.Span;

/** The words of a piece of Java: names, literals and single marks. None of it is ever run. */
public record JavaWords(List<Span> spans, List<String> words) {
  /** A comment or a literal that is not closed runs to the end of the code, or of its line. */
  private static final Pattern WORD =
      Pattern.compile(
          """
        (?![\\x00-\\x20]) (?:
            (?<comment> /\\* .*? (?:\\*/|\\z) | // [^\\r\\n]*+ )
          | "{3} .*? (?:"{3}|\\z)
          | " (?:[^"\\\\\\n]|\\\\.?)*+ .? | ' (?:[^'\\\\\\n]|\\\\.?)*+ .?
          | \\p{javaJavaIdentifierPart}++ | -> | :: | . )
        """,
          Pattern.COMMENTS | Pattern.DOTALL);

  public static JavaWords of(List<Span> pieces) {
    JavaWords java = new JavaWords(new ArrayList<>(), new ArrayList<>());
    for (Span code : pieces) {
      Matcher word = WORD.matcher(code.source().text()).region(code.start(), code.end());
      while (word.find()) {
        if (word.start("comment") < 0) {
          java.spans.add(code.source().span(word.start(), word.end()));
          java.words.add(word.group());
        }
      }
    }
    return java;
  }

  public int size() {
    return words.size();
  }

  /** "" outside the code, so that a word's neighbours can always be asked for. */
  public String get(int index) {
    return index < 0 || index >= size() ? "" : words.get(index);
  }

  public Span span(int index) {
    return spans.get(index);
  }

  public boolean isName(int index) {
    return !get(index).isEmpty() && Character.isJavaIdentifierStart(get(index).charAt(0));
  }

  /** The first method of a name whose type ends in {@code type}; empty if there is none. */
  public JavaWords method(String type, String name) {
    int start = 1;
    while (start < size() && !(get(start).equals(name) && get(start - 1).endsWith(type))) {
      start++;
    }
    int end = start;
    for (int depth = 0; end < size() && !(depth == 1 && get(end).equals("}")); end++) {
      depth += get(end).equals("{") ? 1 : get(end).equals("}") ? -1 : 0;
    }
    return start < end
        ? new JavaWords(spans.subList(start, end), words.subList(start, end))
        : of(List.of());
  }

  public boolean contains(String word) {
    return words.contains(word);
  }
}
