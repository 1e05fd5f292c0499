package tau.source;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tau.util.Lists;

/**
 * What compiled code calls a program's files: their paths from the main file's folder, so that the
 * output is the same from wherever it was compiled.
 *
 * @param files the main one last
 */
public record SourceNames(List<Source> files) {
  public String of(Source file) {
    Source main = Lists.last(files);
    if (file.equals(main)) {
      return new File(main.name()).getName().replace('\n', ' ');
    }
    Path folder = absolute(main).resolveSibling("");
    String path = folder.relativize(absolute(file)).toString();
    return path.replace(File.separatorChar, '/').replace('\n', ' ');
  }

  private static Path absolute(Source file) {
    return Path.of(file.name()).toAbsolutePath().normalize();
  }

  /** The file that has this name, in compiled code or as it was read. */
  public Optional<Source> find(String name) {
    return files.stream()
        .filter(file -> of(file).equals(name))
        .findFirst()
        .or(() -> files.stream().filter(file -> file.name().equals(name)).findFirst());
  }
}
