package tau.grader.watch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import tau.grader.process.Folders;
import tau.util.Lists;

/**
 * Brings a built project's folder of classes up to date with edited Java files. It compiles only
 * those, unless what other files can see of them has changed. All else is for the project's own
 * build.
 */
public final class IncrementalBuild implements AutoCloseable {
  private final List<Path> classPath;
  private final Path folder;
  private final Javac javac;
  private final Map<String, CompiledClass> built = new HashMap<>();

  /** Those of the folder's classes, generated ones among them. */
  private final List<Path> sources;

  private IncrementalBuild(Path project, List<Path> classPath, Path folder, JavaCompiler compiler)
      throws IOException {
    this.classPath = classPath;
    this.folder = folder;
    this.javac = new Javac(compiler);
    for (Path file : filesIn(folder, ".class")) {
      CompiledClass type = CompiledClass.of(Files.readAllBytes(file));
      built.put(type.name(), type);
    }
    List<String> names = Lists.map(built.values(), CompiledClass::sourceName);
    this.sources =
        Lists.filter(filesIn(project, ".java"), file -> names.contains(Folders.name(file)));
  }

  /**
   * Present if the compiler runs from a folder of classes in its project, and plain javac makes
   * those very classes. Finding that out also warms javac up.
   */
  public static Optional<IncrementalBuild> of(Path project, List<Path> classPath)
      throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    Path root = project.toRealPath();
    for (Path entry : classPath) {
      if (compiler != null && Files.isDirectory(entry) && entry.startsWith(root)) {
        IncrementalBuild build = new IncrementalBuild(root, classPath, entry, compiler);
        if (build.reproducesTheClasses()) {
          return Optional.of(build);
        }
        build.close();
      }
    }
    return Optional.empty();
  }

  private boolean reproducesTheClasses() throws IOException {
    return !sources.isEmpty()
        && release() <= Runtime.version().feature()
        && keepsApi(sources, compileAll());
  }

  /** Compiles each source and keeps nothing, so that the JIT is ready for the first edit. */
  public void rehearse(BooleanSupplier stop) throws IOException {
    for (Path source : sources) {
      if (!stop.getAsBoolean()) {
        javac.compile(List.of(source), classPath, release());
      }
    }
  }

  /** Whether these are all sources of the folder's classes, and none is new or has gone. */
  public boolean covers(Set<Path> edited) throws IOException {
    for (Path file : edited) {
      if (!Files.exists(file) || !sources.contains(file.toRealPath())) {
        return false;
      }
    }
    // They may have been cleaned away from another terminal.
    return Files.exists(folder) && Lists.all(sources, Files::exists);
  }

  /** Gives javac's errors, if there are any. Then the folder is left as it was. */
  public Optional<String> update(Set<Path> edited) throws IOException {
    Collection<Path> compiled = edited;
    Javac.Output output = javac.compile(compiled, classPath, release());
    if (!keepsApi(compiled, output)) {
      compiled = sources;
      output = compileAll();
    }
    if (output.errors().isEmpty()) {
      replace(builtFrom(compiled), output.classes());
    }
    return output.errors();
  }

  private boolean keepsApi(Collection<Path> compiled, Javac.Output output) {
    return output.errors().isEmpty()
        && apiOf(parse(output.classes())).equals(apiOf(builtFrom(compiled)));
  }

  /** Without the old classes, which could stand in for one that has gone. */
  private Javac.Output compileAll() throws IOException {
    List<Path> libraries = new ArrayList<>(classPath);
    libraries.remove(folder);
    return javac.compile(sources, libraries, release());
  }

  private int release() {
    return built.values().stream().mapToInt(CompiledClass::release).max().orElseThrow();
  }

  private void replace(List<CompiledClass> old, Map<String, byte[]> made) throws IOException {
    for (CompiledClass type : old) {
      built.remove(type.name());
      Files.deleteIfExists(folder.resolve(type.name() + ".class"));
    }
    for (Map.Entry<String, byte[]> each : made.entrySet()) {
      Folders.write(folder.resolve(each.getKey() + ".class"), each.getValue());
    }
    parse(made).forEach(type -> built.put(type.name(), type));
  }

  private List<CompiledClass> builtFrom(Collection<Path> files) {
    List<String> names = Lists.map(files, Folders::name);
    return Lists.filter(built.values(), type -> names.contains(type.sourceName()));
  }

  private static List<CompiledClass> parse(Map<String, byte[]> classes) {
    return Lists.map(classes.values(), CompiledClass::of);
  }

  private static Map<String, List<String>> apiOf(List<CompiledClass> classes) {
    return classes.stream()
        .filter(type -> !type.api().isEmpty())
        .collect(Collectors.toMap(CompiledClass::name, CompiledClass::api));
  }

  private static List<Path> filesIn(Path folder, String suffix) throws IOException {
    return Folders.contents(folder).stream()
        .filter(file -> file.toString().endsWith(suffix) && !file.toString().startsWith("."))
        .map(folder::resolve)
        .toList();
  }

  @Override
  public void close() throws IOException {
    javac.close();
  }
}
