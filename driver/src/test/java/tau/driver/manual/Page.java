package tau.driver.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown page of the manual, the notes or the labs. */
record Page(Path file, String text) {
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:|#)([^)#\\s]+)[^)]*\\)");

  static List<Page> all() throws IOException {
    List<Page> pages = new ArrayList<>();
    for (String place : List.of("README.md", "docs", "book-notes", "labs", "examples")) {
      try (Stream<Path> files = Files.walk(Path.of(place))) {
        for (Path file : files.sorted().toList()) {
          if (file.toString().matches("(?!labs/(target|starter)/).*\\.md")) {
            pages.add(new Page(file, Files.readString(file)));
          }
        }
      }
    }
    return pages;
  }

  /** The text of each fenced block in one of these languages. */
  List<String> blocks(String languages) {
    Pattern block = Pattern.compile("(?ms)^```(?:" + languages + ")\n(.*?)^```$");
    return block.matcher(text).results().map(found -> found.group(1)).toList();
  }

  List<Path> links() {
    String prose = text.replaceAll("(?ms)^```.*?^```$", "").replaceAll("`[^`\n]*`", "");
    return LINK.matcher(prose).results().map(link -> file.resolveSibling(link.group(1))).toList();
  }

  /** Whether lines are those of a listing, in which a line {@code ...} stands for any number. */
  static boolean matches(List<String> listing, List<String> lines) {
    if (listing.isEmpty()) {
      return lines.isEmpty();
    }
    List<String> rest = listing.subList(1, listing.size());
    if (listing.get(0).strip().equals("...")) {
      for (int skipped = 0; skipped <= lines.size(); skipped++) {
        if (matches(rest, lines.subList(skipped, lines.size()))) {
          return true;
        }
      }
      return false;
    }
    return !lines.isEmpty()
        && listing.get(0).stripTrailing().equals(lines.get(0).stripTrailing())
        && matches(rest, lines.subList(1, lines.size()));
  }
}
