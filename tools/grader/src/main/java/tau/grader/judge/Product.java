package tau.grader.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import tau.grader.process.Folders;
import tau.grader.suite.Exercise;
import tau.host.SourceFiles;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;

/**
 * What a compiler made of a valid program.
 *
 * @param listings its Jasmin, the main class's first, each named as it would be kept
 * @param classFiles the classes that it assembled itself, by internal name
 * @param library all that the Jasmin may call
 */
record Product(List<Source> listings, Map<String, byte[]> classFiles, ClassPath library) {
  private static final Pattern CLASS_DIRECTIVE =
      Pattern.compile("(?m)^\\h*\\.(class|interface)\\h");

  /** Takes the Jasmin that was printed, else the files that were left in the desk's folders. */
  static Product of(
      Exercise exercise, String printed, Desk desk, ClassPath library, Evidence evidence)
      throws IOException {
    String main = evidence.nameOf(exercise.mainClass() + ".j");
    if (!CLASS_DIRECTIVE.matcher(printed).find()) {
      Product left = leftIn(desk, main, library, evidence);
      if (!left.isEmpty() || printed.isBlank()) {
        return left;
      }
    }
    return new Product(List.of(Source.of(main, printed)), Map.of(), library);
  }

  private static Product leftIn(Desk desk, String main, ClassPath library, Evidence evidence)
      throws IOException {
    List<Source> listings = new ArrayList<>();
    Map<String, byte[]> classFiles = new HashMap<>();
    Set<Path> folders = new LinkedHashSet<>();
    for (Path folder : desk.outboxes()) {
      for (Path file : madeIn(folder)) {
        String name = folder.relativize(file).toString().replace('\\', '/');
        if (name.endsWith(".j")) {
          Source listing = Source.of(evidence.nameOf(name), new String(read(file), UTF_8));
          listings.add(listing.name().equals(main) ? 0 : listings.size(), listing);
        } else if (name.endsWith(".class")) {
          classFiles.put(name.substring(0, name.lastIndexOf('.')), read(file));
          folders.add(folder);
        }
      }
    }
    return new Product(listings, classFiles, library.after(List.copyOf(folders)));
  }

  /** A compiler that has removed its folder, or locked it, has left nothing there. */
  private static List<Path> madeIn(Path folder) {
    try {
      return Folders.contents(folder).stream()
          .map(folder::resolve)
          .filter(file -> !Files.isSymbolicLink(file) && Files.isReadable(file))
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static byte[] read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(SourceFiles.MAX_BYTES);
    }
  }

  boolean isEmpty() {
    return listings.isEmpty() && classFiles.isEmpty();
  }

  List<String> texts() {
    return listings.stream().map(Source::text).toList();
  }

  /**
   * Every class by internal name, or a Rejection. A compiler that ran an assembler of its own is
   * judged by what that made.
   */
  Map<String, byte[]> classes() {
    Map<String, byte[]> classes = new HashMap<>(classFiles);
    if (!listings.stream().allMatch(this::isAssembled)) {
      JasminProgram.of(listings, library)
          .assemble()
          .forEach(assembled -> classes.putIfAbsent(assembled.name(), assembled.bytes()));
    }
    return classes;
  }

  private boolean isAssembled(Source listing) {
    return classFiles.keySet().stream().anyMatch(c -> Path.of(listing.name()).endsWith(c + ".j"));
  }

  /** What the checker says of the Jasmin. */
  List<Diagnostic> findings() {
    return JasminProgram.of(listings, library).diagnostics();
  }
}
