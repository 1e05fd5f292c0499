package tau.grader.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import tau.grader.process.Folders;

/** Copies out the code that a project's author wrote, for a tool that compares submissions. */
public final class SourceExport {
  private static final Pattern SOURCE =
      Pattern.compile(
          "(?s).*\\.(java|kt|scala|py|js|ts|hs|ml|rs|go|c|h|cc|cpp|hpp|cs|rb|rkt|scm|swift"
              + "|cup|j?flex|lex|cf|g4|l|y|x)");

  private static final Pattern NOT_WRITTEN_HERE =
      Pattern.compile("(?s)(.*/)?(\\.[^/]*|node_modules)/.*|(build|target|out|dist)/.*");

  private static final Pattern GENERATED =
      Pattern.compile("(?i)generated (by|from)|do not edit|automatically generated");

  private static final int HEADER = 400;
  private static final int MAX_TEXT = 1 << 20;

  /** The texts of the files that every student was given, without their white space. */
  private final Set<String> given = new HashSet<>();

  /** Exports a project that students start from. No file of it is exported again unchanged. */
  public void exportGiven(Path project, Path folder) throws IOException {
    given.addAll(export(project, folder));
  }

  /** Gives the texts that went in. */
  public Set<String> export(Path project, Path folder) throws IOException {
    Set<String> exported = new HashSet<>();
    for (Path name : Folders.contents(project)) {
      String path = Folders.withSlashes(name);
      Path file = project.resolve(name);
      if (SOURCE.matcher(path).matches()
          && !NOT_WRITTEN_HERE.matcher(path).matches()
          && !Files.isSymbolicLink(file)
          && !GENERATED.matcher(Folders.head(file, HEADER)).find()) {
        String text = Folders.head(file, MAX_TEXT).replaceAll("\\s", "");
        if (!given.contains(text)) {
          exported.add(text);
          Folders.write(folder.resolve(name), Files.readAllBytes(file));
        }
      }
    }
    return exported;
  }
}
