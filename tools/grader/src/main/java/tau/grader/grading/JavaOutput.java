package tau.grader.grading;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import tau.grader.process.Executables;
import tau.util.Lists;

/** Finds how to start what Maven or Gradle has built, for a project that has no script. */
final class JavaOutput {
  private static final List<String> JARS = List.of("target", "build/libs");
  private static final List<String> CLASSES = List.of("target/classes", "build/classes/java/main");

  private JavaOutput() {}

  /** The largest jar that can be run, since it holds the libraries, or else the one main class. */
  static Optional<List<String>> command(Path project) {
    Optional<List<String>> jar =
        JARS.stream()
            .flatMap(folder -> files(project.resolve(folder), 1, ".jar").stream())
            .filter(JavaOutput::isRunnable)
            .max(Comparator.comparingLong(file -> file.toFile().length()))
            .map(file -> List.of(Executables.java(), "-jar", project.relativize(file).toString()));
    return jar.or(() -> CLASSES.stream().flatMap(f -> mainIn(project, f).stream()).findFirst());
  }

  private static Optional<List<String>> mainIn(Path project, String folder) {
    List<String> mains = new ArrayList<>();
    for (Path file : files(project.resolve(folder), Integer.MAX_VALUE, ".class")) {
      nameIfMain(file).ifPresent(mains::add);
    }
    if (mains.size() > 1) {
      mains.removeIf(name -> !name.equals("Main") && !name.endsWith(".Main"));
    }
    String classPath = String.join(File.pathSeparator, folder, "target/dependency/*", "lib/*");
    return mains.size() == 1
        ? Optional.of(List.of(Executables.java(), "-cp", classPath, mains.get(0)))
        : Optional.empty();
  }

  private static boolean isRunnable(Path file) {
    try (JarFile jar = new JarFile(file.toFile())) {
      Manifest manifest = jar.getManifest();
      return manifest != null
          && manifest.getMainAttributes().containsKey(Attributes.Name.MAIN_CLASS);
    } catch (IOException e) {
      return false;
    }
  }

  private static Optional<String> nameIfMain(Path file) {
    ClassNode type = new ClassNode();
    try (InputStream in = Files.newInputStream(file)) {
      new ClassReader(in).accept(type, ClassReader.SKIP_CODE);
    } catch (IOException | RuntimeException notAClass) {
      return Optional.empty();
    }
    boolean main =
        Lists.any(type.methods, m -> (m.name + m.desc).equals("main([Ljava/lang/String;)V"));
    return main ? Optional.of(type.name.replace('/', '.')) : Optional.empty();
  }

  /** None if the folder is missing. */
  private static List<Path> files(Path folder, int depth, String suffix) {
    try (Stream<Path> found =
        Files.find(
            folder, depth, (file, is) -> is.isRegularFile() && file.toString().endsWith(suffix))) {
      return found.sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }
}
