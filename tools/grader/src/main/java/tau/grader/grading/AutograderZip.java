package tau.grader.grading;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.grader.process.Executables;
import tau.grader.process.Folders;
import tau.grader.process.Scratch;
import tau.grader.suite.Budget;
import tau.grader.suite.Exercise;
import tau.grader.suite.Labs;
import tau.grader.suite.Phase;
import tau.grader.suite.Suite;
import tau.grader.suite.TestFiles;

/** Writes Gradescope's autograder: its two scripts, the tests, the settings and the grader. */
public final class AutograderZip {
  /** The grader and what it calls. No part of the Tau compiler is among them. */
  private static final Pattern OWN_CLASSES =
      Pattern.compile(
          "tau/([A-Z][^/]*|(runtime|source|util|host|jasmin|workbench|vm"
              + "|grader/(grading|judge|process|report|runner|submission|suite|warm))/.+)\\.class");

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
          com.google.gson.Gson.class,
          org.apache.commons.compress.archivers.ArchiveEntry.class,
          org.apache.commons.codec.Encoder.class,
          org.apache.commons.io.IOUtils.class,
          org.apache.commons.lang3.ArrayUtils.class,
          org.tukaani.xz.XZ.class);

  /** All that students must not read lies in this folder. */
  private static final String COURSE = "course/";

  /** The Java that {@code setup.sh} installs, unless the settings' packages name a later one. */
  private static final int JAVA = 17;

  private final Path root;

  private AutograderZip(Path root) {
    this.root = root;
  }

  /** Gives what went in: how many tests, and the points that they are worth. */
  public static Contents write(LabSettings given, Path file) throws IOException {
    try (Scratch scratch = new Scratch()) {
      long seed = RandomSuite.secretSeed();
      LabSettings settings =
          RandomSuite.addTo(given, scratch.folder().resolve(RandomSuite.NAME), seed);
      List<Suite> suites = settings.suites();
      CourseClasses.check(settings.classPath(), java(settings), "the autograder has");
      Path draft = scratch.folder().resolve("autograder.zip");
      Map<String, Object> options = Map.of("create", true, "enablePosixFileAttributes", true);
      try (FileSystem zip = FileSystems.newFileSystem(draft, options)) {
        AutograderZip writer = new AutograderZip(zip.getPath("/"));
        writer.addCourse(settings, suites, scratch.fresh("classes"));
        writer.addGrader(settings);
      }
      Folders.write(file, Files.readAllBytes(draft));
      return new Contents(Suite.testsOf(suites).size(), settings.total(suites));
    }
  }

  /** The size of an autograder. */
  public record Contents(int tests, double points) {}

  private static int java(LabSettings settings) {
    Matcher jdk = Pattern.compile("openjdk-(\\d\\d)-").matcher(settings.value(Key.PACKAGES));
    return jdk.results().mapToInt(each -> Integer.parseInt(each.group(1))).reduce(JAVA, Math::max);
  }

  private void addCourse(LabSettings settings, List<Suite> suites, Path scratch)
      throws IOException {
    LabSettings packed = settings.without(key -> key.isPath() || key == Key.SEED);
    for (Suite lab : suites.subList(0, settings.lastLab())) {
      addLab(lab);
    }
    if (settings.layout().phase() == Phase.PARSE) {
      // The tests that only a checker can pass have been left out, which took a parser.
      packed = packed.with(Key.PHASE, List.of("check"));
    }
    for (Suite suite : suites.subList(settings.lastLab(), suites.size())) {
      add(suite.folder(), COURSE + "suites/" + suite.name());
      packed = packed.plus(suite.hidden() ? Key.HIDDEN : Key.SUITE, "suites/" + suite.name());
    }
    for (Path entry : CourseClasses.copy(settings.classPath(), scratch)) {
      add(scratch.resolve(entry), COURSE + Folders.withSlashes(entry));
      packed = packed.plus(Key.CLASS_PATH, Folders.withSlashes(entry));
    }
    for (Path file : settings.paths(Key.SUPPLY)) {
      Path own = file.toAbsolutePath().normalize().getFileName();
      String name = "supply/" + packed.all(Key.SUPPLY).size() + "/" + own;
      add(file, COURSE + name);
      packed = packed.plus(Key.SUPPLY, name);
    }
    Files.writeString(root.resolve(COURSE + "lab.conf"), packed.toString());
  }

  /** Only its tests go in, and never its handout or its solution. */
  private void addLab(Suite lab) throws IOException {
    String folder = COURSE + "labs/" + lab.name() + "/tests/";
    for (Exercise test : lab.exercises()) {
      add(lab.folder().resolve(test.name() + ".tau"), folder + test.name() + ".tau");
    }
    if (Files.exists(lab.folder().resolve(Budget.TABLE))) {
      add(lab.folder().resolve(Budget.TABLE), folder + Budget.TABLE);
    }
  }

  private void addGrader(LabSettings settings) throws IOException {
    for (String script : List.of("setup.sh", "run_autograder")) {
      addResource(script, script);
      Files.setPosixFilePermissions(
          root.resolve(script), PosixFilePermissions.fromString("rwxr-xr-x"));
    }
    Files.writeString(root.resolve("packages.txt"), settings.value(Key.PACKAGES));
    for (Class<?> module : MODULES) {
      addOwnClasses(Executables.fileOf(module));
    }
    for (Class<?> library : LIBRARIES) {
      Path jar = Executables.fileOf(library);
      add(jar, "lib/" + jar.getFileName());
    }
    add(Labs.home().resolveSibling("docs/licences"), "licences");
    addResource("libraries.txt", "licences/README.txt");
  }

  private void addResource(String resource, String name) throws IOException {
    try (InputStream text = AutograderZip.class.getResourceAsStream(resource)) {
      Files.copy(Objects.requireNonNull(text, resource), root.resolve(name));
    }
  }

  private void addOwnClasses(Path module) throws IOException {
    try (FileSystem jar = Files.isDirectory(module) ? null : FileSystems.newFileSystem(module)) {
      Path top = jar == null ? module : jar.getPath("/");
      for (Path file : Folders.contents(top)) {
        if (OWN_CLASSES.matcher(Folders.withSlashes(file)).matches()) {
          add(top.resolve(file), "classes/" + Folders.withSlashes(file));
        }
      }
    }
  }

  /** Adds a file, or what a folder holds but for hidden files and broken links. */
  private void add(Path path, String name) throws IOException {
    if (!Files.isDirectory(path)) {
      Files.createDirectories(root.resolve(name).getParent());
      Files.copy(path, root.resolve(name), REPLACE_EXISTING);
      return;
    }
    for (Path file : TestFiles.under(path)) {
      if (!("/" + Folders.withSlashes(file)).contains("/.") && Files.exists(path.resolve(file))) {
        add(path.resolve(file), name + "/" + Folders.withSlashes(file));
      }
    }
  }
}
