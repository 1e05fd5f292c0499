package tau.workbench.link;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tau.source.Rejection;
import tau.source.Source;
import tau.util.Lists;
import tau.workbench.read.JasminFile;
import tau.workbench.read.JasminReader;

/** The Jasmin files that are checked together, and the others that lie in their folders. */
public final class Workspace {
  private final ClassPath classPath;
  private final @Nullable Function<String, Source> reader;
  private final List<JasminFile> given = new ArrayList<>();
  private final Map<String, JasminFile> givenByClass = new HashMap<>();
  private final Map<Path, Optional<JasminFile>> byPath = new HashMap<>();
  private final Map<Path, Map<String, JasminFile>> byFolder = new HashMap<>();
  private final Map<List<Path>, ClassPath> classPaths = new HashMap<>();

  /**
   * With a {@code reader}, the sources' names are paths, and their folders are searched too. It
   * gives the text of a neighbour, or throws a {@link Rejection}.
   */
  public Workspace(
      List<Source> sources, ClassPath classPath, @Nullable Function<String, Source> reader) {
    this.reader = reader;
    this.classPath = classPath;
    for (JasminFile file : inParallel(sources, JasminReader::read)) {
      given.add(file);
      file.classes().forEach(type -> givenByClass.putIfAbsent(type.name(), file));
      if (reader != null) {
        byPath.put(Path.of(file.source().name()).normalize(), Optional.of(file));
      }
    }
  }

  /** Maps on every core. For one item that is not worth the time that threads take to start. */
  public static <A, B> List<B> inParallel(List<A> items, Function<A, B> job) {
    return items.size() < 2 ? Lists.map(items, job) : items.parallelStream().map(job).toList();
  }

  public List<JasminFile> given() {
    return given;
  }

  /** The classes as one file sees them. */
  public synchronized Classes seenFrom(JasminFile file) {
    List<Path> folders = folders(file);
    return new Classes(file, this, folders, classPaths.computeIfAbsent(folders, classPath::after));
  }

  /** A file's folder and, if that is named for its class's package, the top of the packages. */
  private List<Path> folders(JasminFile file) {
    if (reader == null) {
      return List.of();
    }
    Path folder = Path.of(file.source().name()).resolveSibling("").normalize();
    String name = file.classes().isEmpty() ? "" : file.classes().get(0).name();
    String packages = Classes.packageOf(name);
    String path = folder.toAbsolutePath().toString().replace(File.separatorChar, '/') + "/";
    if (packages.isEmpty() || !path.endsWith("/" + packages)) {
      return List.of(folder);
    }
    return List.of(folder, folder.resolve(packages.replaceAll("[^/]+", "..")).normalize());
  }

  /** The file that declares a class: best one named for it, else any given or in the folders. */
  synchronized @Nullable JasminFile declaring(String name, List<Path> folders) {
    for (Path folder : folders) {
      for (String path : List.of(name, name.substring(name.lastIndexOf('/') + 1))) {
        File named = new File(folder.toString().isEmpty() ? null : folder.toString(), path + ".j");
        JasminFile file = named.isFile() ? read(named.toPath()).orElse(null) : null;
        if (file != null && Lists.any(file.classes(), type -> type.name().equals(name))) {
          return file;
        }
      }
    }
    JasminFile file = givenByClass.get(name);
    for (Path folder : folders) {
      file = file != null ? file : byFolder.computeIfAbsent(folder, this::readFolder).get(name);
    }
    return file;
  }

  synchronized Set<String> classNames(List<Path> folders) {
    Set<String> names = new TreeSet<>(givenByClass.keySet());
    folders.forEach(
        folder -> names.addAll(byFolder.computeIfAbsent(folder, this::readFolder).keySet()));
    return names;
  }

  private Map<String, JasminFile> readFolder(Path folder) {
    Map<String, JasminFile> byClass = new HashMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      files
          .filter(path -> path.toString().endsWith(".j") && Files.isRegularFile(path))
          .sorted()
          .flatMap(path -> read(path).stream())
          .forEach(file -> file.classes().forEach(type -> byClass.putIfAbsent(type.name(), file)));
    } catch (IOException e) {
      return Map.of();
    }
    return byClass;
  }

  /** A neighbour that cannot be read is no fault of the files that were asked about. */
  private Optional<JasminFile> read(Path path) {
    return byPath.computeIfAbsent(
        path.normalize(),
        key -> {
          try {
            return Optional.of(
                JasminReader.read(Objects.requireNonNull(reader).apply(key.toString())));
          } catch (Rejection e) {
            return Optional.empty();
          }
        });
  }
}
