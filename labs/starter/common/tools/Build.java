import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Builds the compiler on any system, from the project's folder: JFlex, then CUP, then javac. */
public final class Build {
  public static void main(String[] args) throws Exception {
    Files.deleteIfExists(Path.of("build/built"));
    makeEmpty("build/generated");
    makeEmpty("build/classes");
    // Each of the two exits by itself on an error, and CUP also on a conflict.
    jflex.Main.main("-q --encoding UTF-8 -d build/generated Tau.flex".split(" "));
    java_cup.Main.main("-nosummary -parser Parser -destdir build/generated Tau.cup".split(" "));
    System.exit(javac("build/generated", "src", "test", "tools"));
  }

  private static int javac(String... folders) throws IOException {
    // The notes are about CUP's own use of deprecated and unchecked calls.
    List<String> words = new ArrayList<>(List.of("-g", "-encoding", "UTF-8", "-XDsuppressNotes"));
    words.addAll(List.of("-d", "build/classes"));
    for (String folder : folders) {
      for (Path file : contents(folder)) {
        if (file.toString().endsWith(".java")) {
          words.add(file.toString());
        }
      }
    }
    return ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(String[]::new));
  }

  private static void makeEmpty(String folder) throws IOException {
    for (Path file : contents(folder)) {
      Files.delete(file);
    }
    Files.createDirectories(Path.of(folder));
  }

  /** All that is under a folder, and then the folder itself. */
  private static List<Path> contents(String folder) throws IOException {
    if (Files.notExists(Path.of(folder))) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      return files.sorted(Comparator.reverseOrder()).toList();
    }
  }
}
