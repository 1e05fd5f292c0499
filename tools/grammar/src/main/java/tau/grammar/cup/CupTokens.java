package tau.grammar.cup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import tau.grammar.rules.WordCursor;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Source;
import tau.source.Span;

/** The words of a {@code .cup} file. */
final class CupTokens extends WordCursor {
  private static final String MARKS = ";,*.|[]:<>?";

  /** The reserved words that cannot be a label either, since Java reserves them too. */
  private static final Set<String> JAVAS = Set.of("package", "import", "class", "extends", "super");

  private static final Set<String> CUPS =
      Set.of(
          "code action parser terminal non nonterminal init scan with start precedence left right nonassoc"
              .split(" "));

  private final List<Span> strays = new ArrayList<>();

  CupTokens(Source source) {
    super(source);
    for (int at = 0; at < text.length(); ) {
      at = scan(at);
    }
    dropClassNames();
    reportStrays();
  }

  private int scan(int start) {
    char first = text.charAt(start);
    int end = start + 1;
    if (" \t\f\r\n".indexOf(first) >= 0) {
      return end;
    } else if (text.startsWith("//", start)) {
      return lineComment(start);
    } else if (text.startsWith("/*", start)) {
      return closed(start, "*/", "comment");
    } else if (text.startsWith("{:", start)) {
      end = closed(start, ":}", "Java code");
    } else if (text.startsWith("::=", start) || text.startsWith("%prec", start)) {
      end = start + (first == ':' ? 3 : 5);
    } else if (Character.isJavaIdentifierStart(first)) {
      while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
        end++;
      }
    } else if (MARKS.indexOf(first) < 0) {
      end = text.offsetByCodePoints(start, 1);
      strays.add(source.span(start, end));
      return end;
    }
    tokens.add(source.span(start, end));
    return end;
  }

  private int lineComment(int start) {
    int end = source.lineSpan(source.line(start)).end();
    String comment = text.substring(start, end);
    if (end == text.length()
        && comment.chars().anyMatch(c -> Character.isLetter(c) || MARKS.indexOf(c) >= 0)) {
      found.add(
          Diagnostic.error(source.span(start, end), "CUP needs a line end after this comment")
              .fix(Fix.replace("Add a line end", source.span(end, end), "\n")));
    }
    return end;
  }

  private int closed(int start, String closer, String what) {
    int close = text.indexOf(closer, start + 2);
    if (close < 0) {
      Span opener = source.span(start, start + 2);
      found.add(Diagnostic.error(opener, "this " + what + " has no `" + closer + "` to end it"));
      return text.length();
    }
    return close + 2;
  }

  /**
   * MicroJava courses use a CUP that builds syntax trees, in which an alternative begins with its
   * class, as {@code (IfStatement)}. Such a file has some class that is not also a symbol.
   */
  private void dropClassNames() {
    NavigableSet<Integer> brackets = new TreeSet<>();
    strays.stream().filter(s -> "()".contains(s.text())).forEach(s -> brackets.add(s.start()));
    Set<String> classes = new HashSet<>();
    Set<String> others = new HashSet<>();
    Set<Integer> places = new HashSet<>();
    for (int i = 1; i < tokens.size() && !brackets.isEmpty(); i++) {
      Span name = tokens.get(i);
      Integer open = brackets.floor(name.start());
      Integer close = brackets.ceiling(name.end());
      if (List.of("::=", "|").contains(tokens.get(i - 1).text())
          && open != null
          && close != null
          && open >= tokens.get(i - 1).end()
          && text.charAt(open) == '('
          && text.substring(open + 1, close).strip().equals(name.text())) {
        classes.add(name.text());
        places.addAll(List.of(open, name.start(), close));
      } else {
        others.add(name.text());
      }
    }
    if (!others.containsAll(classes)) {
      tokens.removeIf(token -> places.contains(token.start()));
      strays.removeIf(stray -> places.contains(stray.start()));
    }
  }

  /** One message for each line, since a single slip such as {@code '+'} is several characters. */
  private void reportStrays() {
    int line = 0;
    for (Span stray : strays) {
      if (stray.line() != line) {
        line = stray.line();
        Diagnostic warning = Diagnostic.warning(stray, "CUP ignores `" + stray.text() + "` here");
        found.add(
            switch (stray.text()) {
              case "'", "\"" -> warning.hint("a rule names a terminal, such as PLUS, not its text");
              case "(", ")", "+" -> warning.hint("CUP has no groups or repetition: add a rule");
              case "{", "}" -> warning.hint("Java code stands between `{:` and `:}`");
              case "%" -> warning.hint("the only word of CUP's with a `%` is `%prec`");
              case "\uFFFD", "\0" -> warning.hint("save the file as UTF-8");
              default -> warning;
            });
      }
    }
  }

  boolean atCode() {
    return !atEnd() && text.startsWith("{:", peek(0).start());
  }

  /** Whether a name or a reserved word stands there. */
  boolean atWord(int ahead) {
    return Character.isJavaIdentifierStart(initial(ahead));
  }

  /** A label, or a part of a Java name. */
  Span word(String what) {
    return takeIf(atWord(0) && !JAVAS.contains(peek(0).text()), what);
  }

  Span symbolName() {
    Span symbol = takeIf(atWord(0), "the name of a symbol");
    String name = symbol.text();
    if (CUPS.contains(name) || JAVAS.contains(name)) {
      found.add(
          Diagnostic.error(symbol, "`" + name + "` is a reserved word of CUP's")
              .hint("give the symbol another name, such as `" + name + "_`"));
    }
    return symbol;
  }
}
