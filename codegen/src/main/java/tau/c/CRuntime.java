package tau.c;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.source.Host;

/**
 * The run-time library, cut down to what one program uses, as a linker would. A file is a heading
 * and then paragraphs, and a paragraph is kept if anything that is kept mentions a name it defines.
 */
final class CRuntime {
  /** Each uses only those before it. */
  private static final String FILES =
      "objects process stack failure arithmetic collector arrays utf8 strings quoting numerals"
          + " show output input files arguments start";

  private static final Pattern PARAGRAPH_BREAK = Pattern.compile("\n\n(?=\\S)");

  /** A declaration starts in the first column, and a name that it defines comes before these. */
  private static final Pattern DECLARATION = Pattern.compile("(?m)^(?:enum.*|[^\\s#][^({\n]*\\(?)");

  private static final Pattern DEFINED = Pattern.compile("(\\w+)(?:[(\\[;,]| =)");
  private static final Pattern MACRO = Pattern.compile("#define (\\w+)");

  /** Skips comments and literals, whose words are not names. */
  private static final Pattern TOKEN =
      Pattern.compile("(?s)/\\*.*?\\*/|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^\\\\]|\\\\.)'|(\\w+)");

  private final String preamble;
  private final List<List<String>> files = new ArrayList<>();
  private final Map<String, List<String>> definers = new HashMap<>();
  private final Set<String> mentioned = new HashSet<>();
  private final Set<String> kept = new HashSet<>();

  CRuntime(Host host) {
    preamble = host.resource("c/preamble.c");
    for (String file : FILES.split(" ", -1)) {
      String text = host.resource("c/" + file + ".c");
      List<String> paragraphs = List.of(PARAGRAPH_BREAK.split(text.strip(), -1));
      files.add(paragraphs);
      paragraphs.forEach(this::index);
    }
  }

  private void index(String paragraph) {
    String code = paragraph.replaceAll("(?s)/\\*.*?\\*/", "");
    List<String> names = new ArrayList<>(groups(MACRO, code));
    DECLARATION
        .matcher(code)
        .results()
        .forEach(line -> names.addAll(groups(DEFINED, line.group())));
    names.forEach(name -> definers.computeIfAbsent(name, n -> new ArrayList<>()).add(paragraph));
  }

  private static List<String> groups(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).toList();
  }

  /** Keeps all that this C code needs. */
  void supply(String code) {
    for (Matcher token = TOKEN.matcher(code); token.find(); ) {
      String name = token.group(1);
      if (name != null && mentioned.add(name)) {
        for (String paragraph : definers.getOrDefault(name, List.of())) {
          kept.add(paragraph);
          supply(paragraph);
        }
      }
    }
  }

  boolean mentions(String name) {
    return mentioned.contains(name);
  }

  String text() {
    StringBuilder out = new StringBuilder(preamble).append('\n');
    for (List<String> file : files) {
      List<String> needed = file.stream().filter(kept::contains).toList();
      if (!needed.isEmpty()) {
        out.append(file.get(0)).append("\n\n").append(String.join("\n\n", needed)).append("\n\n");
      }
    }
    return out.toString();
  }
}
