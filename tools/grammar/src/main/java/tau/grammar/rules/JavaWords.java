package tau.grammar.rules;

import java.util.ArrayList;
import java.util.List;
import tau.source.Span;

/** The words of a piece of Java: names, literals and single marks. None of it is ever run. */
public final class JavaWords {
  private final List<Span> spans = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();

  public JavaWords(Span code) {
    this(List.of(code));
  }

  public JavaWords(List<Span> pieces) {
    pieces.forEach(this::add);
  }

  private void add(Span code) {
    String text = code.source().text();
    for (int at = code.start(); at < code.end(); ) {
      int end = Math.min(code.end(), wordEnd(text, at));
      boolean comment = text.startsWith("//", at) || text.startsWith("/*", at);
      if (text.charAt(at) > ' ' && !comment) {
        spans.add(code.source().span(at, end));
        texts.add(text.substring(at, end));
      }
      at = end;
    }
  }

  private static int wordEnd(String text, int start) {
    char first = text.charAt(start);
    int end = start + 1;
    if (text.startsWith("/*", start) || text.startsWith("\"\"\"", start)) {
      String closer = first == '/' ? "*/" : "\"\"\"";
      int close = text.indexOf(closer, start + closer.length());
      return close < 0 ? text.length() : close + closer.length();
    } else if (text.startsWith("//", start)) {
      while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
        end++;
      }
    } else if (first == '"' || first == '\'') {
      while (end < text.length() && text.charAt(end) != first && text.charAt(end) != '\n') {
        end += text.charAt(end) == '\\' ? 2 : 1;
      }
      end++;
    } else if (text.startsWith("->", start) || text.startsWith("::", start)) {
      end++;
    } else if (Character.isJavaIdentifierPart(first) && first > ' ') {
      while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
        end++;
      }
    }
    return end;
  }

  public int size() {
    return texts.size();
  }

  /** "" outside the code, so that a word's neighbours can always be asked for. */
  public String get(int index) {
    return index < 0 || index >= size() ? "" : texts.get(index);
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
    return new JavaWords(start < end ? spans.subList(start, end) : List.of());
  }

  public List<String> words() {
    return List.copyOf(texts);
  }

  public boolean contains(String word) {
    return texts.contains(word);
  }
}
