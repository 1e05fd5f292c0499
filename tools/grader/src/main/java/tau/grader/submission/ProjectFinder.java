package tau.grader.submission;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import tau.grader.process.Folders;
import tau.util.Lists;

/** Finds the folder in which the course's commands are to run, among all that was handed in. */
public final class ProjectFinder {
  private static final Pattern DOCUMENT =
      Pattern.compile("(?i)README.*|LICEN[SC]E.*|.*\\.(pdf|md|txt|docx?|odt|rtf|html?|png|jpe?g)");

  private static final int MAX_MAKEFILE = 1 << 20;

  private final List<String> landmarks;

  /** How sure it is that a folder is the project; the surest first. */
  enum Sign {
    HAS_COMMAND,
    MAKES_COMMAND,
    HAS_BUILD_FILE
  }

  record Candidate(Path folder, Sign sign) {
    int depth() {
      return folder.getNameCount();
    }
  }

  /** {@code words} are those of the commands. Any that is a relative path may name a file. */
  public ProjectFinder(List<String> words) {
    landmarks =
        Lists.filter(words, word -> word.matches("(\\./)?\\w[\\w./ -]*") && !word.contains(".."));
  }

  /** The files of a project that the commands name. */
  List<Path> landmarksIn(Path folder) {
    return landmarks.stream()
        .map(name -> folder.resolve(name).normalize())
        .filter(Files::isRegularFile)
        .toList();
  }

  /** The folders that could be the project: any sure ones, else the others; the highest first. */
  List<Candidate> candidates(Path top) throws IOException {
    List<Candidate> all = new ArrayList<>();
    collect(top, all);
    List<Candidate> sure = Lists.filter(all, each -> each.sign() != Sign.HAS_BUILD_FILE);
    List<Candidate> found = sure.isEmpty() ? all : sure;
    return found.stream()
        .filter(one -> !Lists.any(found, other -> isInside(one, other)))
        .sorted(Comparator.comparingInt(Candidate::depth).thenComparing(Candidate::sign))
        .toList();
  }

  /** The folders below a project that have the command too. */
  List<Path> projectsInside(Path project) throws IOException {
    List<Candidate> all = new ArrayList<>();
    collectBelow(project, all);
    return all.stream()
        .filter(each -> each.sign() == Sign.HAS_COMMAND)
        .map(Candidate::folder)
        .toList();
  }

  private static boolean isInside(Candidate one, Candidate other) {
    return one.depth() > other.depth() && one.folder().startsWith(other.folder());
  }

  private void collect(Path folder, List<Candidate> found) throws IOException {
    if (!landmarksIn(folder).isEmpty()) {
      found.add(new Candidate(folder, Sign.HAS_COMMAND));
      return;
    }
    if (makesCommand(folder)) {
      found.add(new Candidate(folder, Sign.MAKES_COMMAND));
      return;
    }
    if (!BuildTool.usedBy(folder).isEmpty()) {
      found.add(new Candidate(folder, Sign.HAS_BUILD_FILE));
    }
    collectBelow(folder, found);
  }

  private void collectBelow(Path folder, List<Candidate> found) throws IOException {
    for (Path entry : Folders.visibleEntries(folder)) {
      if (Files.isDirectory(entry, NOFOLLOW_LINKS) && !entry.endsWith("node_modules")) {
        collect(entry, found);
      }
    }
  }

  /** Whether a Makefile here speaks of a program that the commands run as {@code ./NAME}. */
  private boolean makesCommand(Path folder) throws IOException {
    for (Path makefile : BuildTool.MAKE.filesIn(folder)) {
      String text = Folders.head(makefile, MAX_MAKEFILE);
      for (String name : landmarks) {
        String word = "(?<![\\w.-])" + Pattern.quote(name.replace("./", "")) + "(?![\\w.-])";
        if (name.startsWith("./") && Pattern.compile(word).matcher(text).find()) {
          return true;
        }
      }
    }
    return false;
  }

  /** With no sign to go by: inside any folder that has nothing but documents beside it. */
  static Path withoutWrappers(Path folder) throws IOException {
    List<Path> entries = Lists.filter(Folders.visibleEntries(folder), entry -> !isDocument(entry));
    boolean wrapper = entries.size() == 1 && Files.isDirectory(entries.get(0), NOFOLLOW_LINKS);
    return wrapper ? withoutWrappers(entries.get(0)) : folder;
  }

  private static boolean isDocument(Path file) {
    return !Files.isDirectory(file) && DOCUMENT.matcher(Folders.name(file)).matches();
  }
}
