package tau.grader.starter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.grader.suite.Labs;

/** What a repository for GitHub Classroom has beyond the starter: the handouts and a workflow. */
final class Classroom {
  private static final String WORKFLOW = ".github/workflows/classroom.yml";

  /** A link in Markdown to a file: its text, and its path without the anchor. */
  private static final Pattern LINK =
      Pattern.compile("\\[([^\\[\\]]+)]\\(([\\w./-]+)(#[\\w-]+)?\\)");

  private Classroom() {}

  static void addTo(ProjectFiles files, int lab) throws IOException {
    files.addAll(Labs.home().resolve("starter/classroom"), "");
    files.edit(WORKFLOW, text -> text.replace("LAB=1", "LAB=" + lab));

    List<String> pages = new ArrayList<>(List.of("labs/README.md", "labs/CONTRACT.md"));
    for (int each = 1; each <= Labs.COUNT; each++) {
      pages.add("labs/" + Labs.folder(each).getFileName() + "/README.md");
    }
    for (String page : pages) {
      files.put(page, Files.readAllBytes(Labs.home().resolveSibling(page)));
      files.edit(page, text -> LINK.matcher(text).replaceAll(link -> relink(link, page, pages)));
    }
  }

  /** A link to a page that the repository lacks gives that page's place in the toolkit instead. */
  private static String relink(MatchResult link, String page, List<String> pages) {
    String target =
        Path.of(page).resolveSibling(link.group(2)).normalize().toString().replace('\\', '/');
    return Matcher.quoteReplacement(
        pages.contains(target)
            ? link.group()
            : link.group(1) + " (`" + target + "` in the toolkit)");
  }
}
