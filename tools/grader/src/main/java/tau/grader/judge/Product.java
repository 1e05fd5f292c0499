package tau.grader.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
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
import tau.util.Lists;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;

/**
 * What a compiler made of a valid program.
 *
 * @param listings its Jasmin, the main class's first, each named as it would be kept
 * @param classFiles the classes that it assembled itself, by internal name
 * @param library all that the Jasmin may call
 * @param printed whether the Jasmin is the compiler's standard output
 */
record Product(
    List<Source> listings, Map<String, byte[]> classFiles, ClassPath library, boolean printed) {
  private static final Pattern CLASS_DIRECTIVE =
      Pattern.compile(
          "(?m)^\\h*\\.(?:class|interface)\\h+(?:(?:public|final|super|abstract)\\h+)*(\\S*)");

  /**
   * The labs' contract asks for Jasmin on standard output, so that comes first. In other courses a
   * compiler writes files, and may print what it likes.
   */
  static Product of(
      Exercise exercise, String output, Desk desk, ClassPath library, Evidence evidence)
      throws IOException {
    String main = evidence.nameOf(exercise.mainClass() + ".j");
    Product printed = new Product(List.of(Source.of(main, output)), Map.of(), library, true);
    Set<String> echoed = printed.classNames();
    if (exercise.isTau() && !echoed.isEmpty()) {
      return printed;
    }
    Product left = leftIn(desk, main, library, evidence);
    if (echoed.isEmpty()) {
      return left.isEmpty() && !output.isBlank() ? printed : left;
    }
    // The files may be no more than a run-time library for the class that was printed.
    Set<String> written = left.classNames();
    if (written.contains(exercise.mainClass()) || !Collections.disjoint(written, echoed)) {
      return left;
    }
    return new Product(
        Lists.concat(printed.listings, left.listings), left.classFiles, left.library, true);
  }

  private Set<String> classNames() {
    Set<String> names = new HashSet<>(classFiles.keySet());
    for (Source listing : listings) {
      CLASS_DIRECTIVE.matcher(listing.text()).results().forEach(line -> names.add(line.group(1)));
    }
    return names;
  }

  private static Product leftIn(Desk desk, String main, ClassPath library, Evidence evidence)
      throws IOException {
    List<Source> listings = new ArrayList<>();
    Map<String, byte[]> classFiles = new HashMap<>();
    Set<Path> folders = new LinkedHashSet<>();
    for (Path folder : desk.outboxes()) {
      for (Path file : madeIn(folder)) {
        String name = Folders.withSlashes(folder.relativize(file));
        if (name.endsWith(".j")) {
          Source listing = Source.of(evidence.nameOf(name), new String(read(file), UTF_8));
          listings.add(listing.name().equals(main) ? 0 : listings.size(), listing);
        } else if (name.endsWith(".class")) {
          classFiles.put(name.substring(0, name.lastIndexOf('.')), read(file));
          folders.add(folder);
        }
      }
    }
    return new Product(listings, classFiles, library.after(List.copyOf(folders)), false);
  }

  /** A compiler that has removed its folder, or locked it, has left nothing there. */
  private static List<Path> madeIn(Path folder) {
    try {
      if (Files.isSymbolicLink(folder)) {
        return List.of();
      }
      return Folders.contents(folder).stream()
          .map(folder::resolve)
          .filter(file -> !Files.isSymbolicLink(file) && Files.isReadable(file))
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static byte[] read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file, NOFOLLOW_LINKS)) {
      return in.readNBytes(SourceFiles.MAX_BYTES);
    }
  }

  boolean isEmpty() {
    return listings.isEmpty() && classFiles.isEmpty();
  }

  List<String> texts() {
    return Lists.map(listings, Source::text);
  }

  /**
   * Every class by internal name, or a Rejection. A compiler that ran an assembler of its own is
   * judged by what that made.
   */
  Map<String, byte[]> classes() {
    Map<String, byte[]> classes = new HashMap<>(classFiles);
    if (!Lists.all(listings, this::isAssembled)) {
      JasminProgram.of(listings, library)
          .assemble()
          .forEach(assembled -> classes.putIfAbsent(assembled.name(), assembled.bytes()));
    }
    return classes;
  }

  private boolean isAssembled(Source listing) {
    return Lists.any(classFiles.keySet(), c -> Path.of(listing.name()).endsWith(c + ".j"));
  }

  /** What the checker says of the Jasmin. */
  List<Diagnostic> findings() {
    return JasminProgram.of(listings, library).diagnostics();
  }
}
