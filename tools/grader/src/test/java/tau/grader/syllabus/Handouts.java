package tau.grader.syllabus;

import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tau.grader.suite.Labs;

/** Reads what the handouts say. */
public final class Handouts {
  private Handouts() {}

  static String text(int lab) throws IOException {
    return Files.readString(Labs.folder(lab).resolve("README.md"));
  }

  /** The contents of a page's fenced blocks in one language. */
  public static List<String> listings(String page, String language) {
    Pattern block = Pattern.compile("(?ms)^```" + language + "\n(.*?)^```$");
    return block.matcher(page).results().map(match -> match.group(1)).toList();
  }

  /** The grammar of a lab, a definition to an item. A rule replaces one of the same label. */
  static List<String> grammar(int lab) throws IOException {
    Map<String, String> definitions = new LinkedHashMap<>();
    for (int earlier = 1; earlier <= lab; earlier++) {
      for (String line : definitions(String.join("", listings(text(earlier), "bnfc")))) {
        definitions.put(line.replaceFirst("^(\\w+)\\. .*", "$1"), line);
      }
    }
    return List.copyOf(definitions.values());
  }

  /** The lines of some BNFC text, with single spaces and no comments. */
  static List<String> definitions(String bnfc) {
    return bnfc.lines()
        .filter(line -> !line.isBlank() && !line.startsWith("--"))
        .map(l -> l.replaceAll(" +", " "))
        .toList();
  }
}
