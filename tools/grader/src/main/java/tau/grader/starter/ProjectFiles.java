package tau.grader.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import tau.grader.process.Folders;

/**
 * A project's files by their paths, held in memory so that nothing is written until all is well.
 */
final class ProjectFiles {
  private final Map<String, byte[]> contents = new TreeMap<>();

  List<String> names() {
    return List.copyOf(contents.keySet());
  }

  String text(String name) {
    return new String(Objects.requireNonNull(contents.get(name), name), UTF_8);
  }

  void put(String name, byte[] bytes) {
    contents.put(name, bytes);
  }

  void edit(String name, UnaryOperator<String> change) {
    put(name, change.apply(text(name)).getBytes(UTF_8));
  }

  void remove(String name) {
    contents.remove(name);
  }

  /** Adds the files under a folder, with a prefix to their paths. Each replaces one of its name. */
  void addAll(Path folder, String prefix) throws IOException {
    for (Path file : Folders.contents(folder)) {
      put(prefix + Folders.withSlashes(file), Files.readAllBytes(folder.resolve(file)));
    }
  }

  /** Replaces no file that is there, such as a {@code .gitignore} from GitHub. */
  void writeTo(Path project) throws IOException {
    for (Map.Entry<String, byte[]> file : contents.entrySet()) {
      Path target = project.resolve(file.getKey());
      if (Files.notExists(target)) {
        Folders.write(target, file.getValue());
      }
    }
  }
}
