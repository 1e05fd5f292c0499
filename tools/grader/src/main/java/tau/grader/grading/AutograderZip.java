package tau.grader.grading;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import tau.grader.process.Folders;
import tau.grader.process.Scratch;
import tau.grader.suite.Labs;
import tau.grader.suite.Suite;

/** Writes Gradescope's autograder: its two scripts, the tests, the settings and the grader. */
public final class AutograderZip {
  /** The grader and what it calls. No part of the Tau compiler is among them. */
  private static final Pattern OWN_CLASSES =
      Pattern.compile(
          "tau/([A-Z][^/]*|(runtime|source|jasmin|labs/(grading|judge|process|report|runner|suite))/.+)"
              + "\\.class");

  /** A class of each module that has some of those. */
  private static final List<Class<?>> MODULES =
      List.of(
          tau.Runtime.class,
          tau.source.Source.class,
          tau.host.SourceFiles.class,
          tau.jasmin.code.Opcode.class,
          tau.workbench.check.JasminProgram.class,
          tau.vm.Machine.class,
          Autograder.class);

  /** A class of each library that they need. The jars go in unchanged. */
  private static final List<Class<?>> LIBRARIES =
      List.of(
          jasmin.ClassFile.class,
          java_cup.runtime.Symbol.class,
          org.objectweb.asm.ClassReader.class,
          org.objectweb.asm.tree.ClassNode.class,
          com.google.gson.Gson.class);

  private final Path root;

  private AutograderZip(Path root) {
    this.root = root;
  }

  /** Gives the suites that went in. */
  public static List<Suite> write(Settings settings, Path file) throws IOException {
    List<Suite> suites = settings.suites();
    try (Scratch scratch = new Scratch()) {
      Path draft = scratch.folder().resolve("autograder.zip");
      Map<String, Object> options = Map.of("create", true, "enablePosixFileAttributes", true);
      try (FileSystem zip = FileSystems.newFileSystem(draft, options)) {
        new AutograderZip(zip.getPath("/")).fill(settings);
      }
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.write(file, Files.readAllBytes(draft));
    }
    return suites;
  }

  private void fill(Settings settings) throws IOException {
    addScript("setup.sh");
    addScript("run_autograder");
    Files.writeString(root.resolve("packages.txt"), settings.value(Key.PACKAGES));
    for (int lab = 1; lab <= settings.lastLab(); lab++) {
      add(Labs.folder(lab).resolve("tests"), "labs/" + Labs.folder(lab).getFileName() + "/tests");
    }
    Settings packed = settings;
    for (Key key : List.of(Key.SUITE, Key.HIDDEN, Key.CLASS_PATH)) {
      packed = packed.with(key, addAll(settings, key));
    }
    Files.writeString(root.resolve("lab.conf"), packed.toString());
    for (Class<?> module : MODULES) {
      addOwnClasses(home(module));
    }
    for (Class<?> library : LIBRARIES) {
      add(home(library), "lib/" + home(library).getFileName());
    }
  }

  private void addScript(String name) throws IOException {
    try (InputStream text = AutograderZip.class.getResourceAsStream(name)) {
      Files.copy(Objects.requireNonNull(text, name), root.resolve(name));
    }
    Files.setPosixFilePermissions(root.resolve(name), PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  /** Adds the files that a key names, each under its own name, and gives their paths in the zip. */
  private List<String> addAll(Settings settings, Key key) throws IOException {
    List<String> names = new ArrayList<>();
    for (String value : settings.all(key)) {
      Path path = Path.of(value).toAbsolutePath().normalize();
      String name = key + "/" + (names.size() + 1) + "/" + path.getFileName();
      add(path, name);
      names.add(name);
    }
    return names;
  }

  private void addOwnClasses(Path module) throws IOException {
    try (FileSystem jar = Files.isDirectory(module) ? null : FileSystems.newFileSystem(module)) {
      Path top = jar == null ? module : jar.getPath("/");
      for (Path file : Folders.contents(top)) {
        if (OWN_CLASSES.matcher(withSlashes(file)).matches()) {
          add(top.resolve(file), "classes/" + withSlashes(file));
        }
      }
    }
  }

  private void add(Path path, String name) throws IOException {
    if (Files.isDirectory(path)) {
      Files.createDirectories(root.resolve(name));
      for (Path entry : Folders.visibleEntries(path)) {
        add(entry, name + "/" + entry.getFileName());
      }
    } else {
      Files.createDirectories(root.resolve(name).getParent());
      Files.copy(path, root.resolve(name), REPLACE_EXISTING);
    }
  }

  private static String withSlashes(Path path) {
    return path.toString().replace('\\', '/');
  }

  /** The jar or folder from which a class was loaded. */
  private static Path home(Class<?> type) throws IOException {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException("cannot find the file of " + type.getName(), e);
    }
  }
}
