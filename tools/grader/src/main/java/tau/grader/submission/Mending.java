package tau.grader.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tau.grader.process.Folders;
import tau.grader.suite.TestFiles;

/**
 * Undoes, in the grader's copy of a project, what another system or an upload did to it. No link is
 * followed, since one may lead to the instructor's files.
 */
public final class Mending {
  private static final Pattern SCRIPT = Pattern.compile("(?i)(gnu)?makefile.*|.*\\.(mk|sh)");
  private static final Pattern BUILT =
      Pattern.compile("(?s)(build|target|out)[/\\\\].*|.*\\.(class|o|hi)");

  /** Jasmin writes classes of version 45 or 46, as no javac in use does. */
  private static final Pattern JASMINS_CLASS = Pattern.compile("(?s).{7}[\\x2d\\x2e]");

  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
  private static final int MAX_TEXT = 1 << 20;
  private static final int SAMPLE = 512;

  /** Before any date that a zip can hold. */
  private static final long LONG_AGO = 1000;

  private Mending() {}

  static void dropLitter(Path folder) throws IOException {
    File copy = folder.toFile();
    copy.setReadable(true);
    copy.setWritable(true);
    copy.setExecutable(true);
    for (Path entry : Folders.entries(folder)) {
      if (Litter.is(entry)) {
        Folders.delete(entry);
      } else if (Files.isDirectory(entry, NOFOLLOW_LINKS)) {
        dropLitter(entry);
      }
    }
  }

  /** {@code commands} are the files that the course's commands name. */
  static void mend(Path project, List<Path> commands) throws IOException {
    if (BuildTool.usedBy(project).indexOf(BuildTool.MAVEN) == 0) {
      // Maven would leave an old jar beside the new one.
      Folders.delete(project.resolve("target"));
    }
    for (Path name : Folders.contents(project)) {
      Path file = project.resolve(name);
      if (Files.isSymbolicLink(file)) {
        continue;
      }
      // Zips and uploads lose the right to execute, which scripts need.
      File copy = file.toFile();
      copy.setExecutable(true);
      copy.setWritable(true);
      String start = Folders.head(file, SAMPLE).replace(BYTE_ORDER_MARK, "");
      boolean binary = start.indexOf('\0') >= 0;
      boolean named = commands.contains(file);
      long date = copy.lastModified();
      if (!binary && (named || start.startsWith("#!") || isScript(file))) {
        mendLineEnds(file);
      }
      // Whatever its date, what was built must not pass for up to date: the mark is for the source.
      boolean built = BUILT.matcher(name.toString()).matches() || (named && binary);
      copy.setLastModified(built ? LONG_AGO : date);
    }
  }

  static boolean isScript(Path file) {
    return SCRIPT.matcher(Folders.name(file)).matches();
  }

  private static void mendLineEnds(Path file) throws IOException {
    String text = Folders.head(file, MAX_TEXT);
    int start = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    String mended = text.substring(start).replace("\r\n", "\n");
    // A script may have an archive after it.
    if (!mended.equals(text) && text.length() < MAX_TEXT && text.indexOf('\0') < 0) {
      Files.writeString(file, mended, ISO_8859_1);
    }
  }

  /**
   * Removes the Jasmin and classes that the student's own runs left at the top of a project. They
   * would be in the way of what the compiler writes for a test. One that another file names may be
   * a run-time library, and stays.
   */
  public static void dropOldOutput(Path project) throws IOException {
    List<Path> listings = new ArrayList<>(Folders.entries(project));
    listings.removeIf(file -> !file.toString().endsWith(".j") || Files.isDirectory(file));
    for (Path name : listings.isEmpty() ? List.<Path>of() : Folders.contents(project)) {
      Path file = project.resolve(name);
      if (!Files.isSymbolicLink(file) && !name.toString().matches("\\..*|.*\\.j|[^/]*\\.class")) {
        String text = Folders.head(file, MAX_TEXT).replace(".java", "").replace(".jar", "");
        listings.removeIf(listing -> text.contains(Folders.name(listing)));
      }
    }
    for (Path listing : listings) {
      Files.delete(listing);
      Path made = Path.of(listing.toString().replaceFirst("j$", "class"));
      if (made.toFile().lastModified() == LONG_AGO
          && JASMINS_CLASS.matcher(Folders.head(made, SAMPLE)).lookingAt()) {
        Files.delete(made);
      }
    }
  }

  /** Puts an instructor's file, or all that a folder holds, in place of the student's own. */
  public static void supply(Path supplied, Path project) throws IOException {
    boolean folder = Files.isDirectory(supplied);
    for (Path entry : folder ? Folders.entries(supplied) : List.of(supplied)) {
      Path copy = project.resolve(Folders.name(entry));
      if (!Files.isDirectory(entry) || !Files.isDirectory(copy, NOFOLLOW_LINKS)) {
        Folders.delete(copy);
      }
      if (Files.isDirectory(entry)) {
        supply(entry, Files.createDirectories(copy));
      } else {
        Files.write(copy, Files.readAllBytes(entry)).toFile().setExecutable(true);
        if (isScript(copy) || Folders.head(copy, SAMPLE).startsWith("#!")) {
          mendLineEnds(copy);
        }
      }
    }
  }

  /** Whether the project has these very files already. */
  public static boolean isSupplied(Path supplied, Path project) throws IOException {
    Path folder = Files.isDirectory(supplied) ? supplied : supplied.resolveSibling("");
    for (Path name :
        Files.isDirectory(supplied) ? TestFiles.under(supplied) : List.of(supplied.getFileName())) {
      Path own = project.resolve(name);
      if (!Files.isRegularFile(own) || Files.mismatch(folder.resolve(name), own) >= 0) {
        return false;
      }
    }
    return true;
  }
}
