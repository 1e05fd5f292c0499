package tau.labs.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tau.jasmin.assemble.Assembler;
import tau.labs.process.Folders;
import tau.labs.suite.Exercise;
import tau.source.Diagnostic;
import tau.source.Source;

/**
 * What a compiler made of a valid program.
 *
 * @param listings its Jasmin, the main class's first, each named as it would be kept
 * @param classFiles the classes that it assembled itself, by internal name
 */
record Product(List<Source> listings, Map<String, byte[]> classFiles) {
  private static final Pattern CLASS_DIRECTIVE =
      Pattern.compile("(?m)^\\h*\\.(class|interface)\\h");

  /** Takes the Jasmin that was printed, else the files that were left in the desk's folders. */
  static Product of(Exercise exercise, String printed, Path desk, Evidence evidence)
      throws IOException {
    String main = evidence.nameOf(exercise.mainClass() + ".j");
    if (!CLASS_DIRECTIVE.matcher(printed).find()) {
      Product left = leftIn(desk, main, evidence);
      if (!left.isEmpty() || printed.isBlank()) {
        return left;
      }
    }
    return new Product(List.of(Source.of(main, printed)), Map.of());
  }

  private static Product leftIn(Path desk, String main, Evidence evidence) throws IOException {
    List<Source> listings = new ArrayList<>();
    Map<String, byte[]> classFiles = new HashMap<>();
    for (Path path : Folders.contents(desk)) {
      Path file = desk.resolve(path);
      if (path.getNameCount() == 1 || Files.isSymbolicLink(file)) {
        continue;
      }
      String name = path.subpath(1, path.getNameCount()).toString().replace('\\', '/');
      if (name.endsWith(".j")) {
        Source listing = Source.of(evidence.nameOf(name), new String(read(file), UTF_8));
        listings.add(listing.name().equals(main) ? 0 : listings.size(), listing);
      } else if (name.endsWith(".class")) {
        classFiles.put(name.substring(0, name.lastIndexOf('.')), read(file));
      }
    }
    return new Product(listings, classFiles);
  }

  private static byte[] read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(Source.MAX_BYTES);
    }
  }

  boolean isEmpty() {
    return listings.isEmpty() && classFiles.isEmpty();
  }

  List<String> texts() {
    return listings.stream().map(Source::text).toList();
  }

  Map<String, byte[]> assemble() {
    Map<String, byte[]> classes = new HashMap<>(classFiles);
    for (Source listing : listings) {
      Assembler.Assembled assembled = Assembler.assemble(listing.text());
      classes.putIfAbsent(assembled.name(), assembled.bytes());
    }
    return classes;
  }

  List<Diagnostic> check(List<Path> classPath) {
    return List.of();
  }
}
