package tau.grader.starter;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.IntStream;
import tau.grader.process.Folders;
import tau.grader.suite.Labs;
import tau.runtime.RuntimeClasses;
import tau.runtime.Stop;

/** The project that a student starts from: a compiler, its build, the jars and the suites. */
public final class Starter {
  /** The starter itself has solved no more labs than this. The model solutions do the rest. */
  public static final int LAST_SOLVED = 2;

  private static final List<String> LICENCES =
      List.of("jflex", "cup", "LGPL-2", "GPL-2", "junit", "hamcrest");

  private Starter() {}

  /** The numbers of labs that a project can start with solved, in this copy of the toolkit. */
  public static List<Integer> forms() {
    int last = Files.isDirectory(Solutions.home()) ? Labs.COUNT : LAST_SOLVED;
    return IntStream.rangeClosed(0, last).filter(solved -> solved != 1).boxed().toList();
  }

  /** The grammar and the Java of one form, by their paths in the project. */
  public static Map<String, String> sources(int solved) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    ProjectFiles files = compiler(solved);
    for (String name : files.names()) {
      if (name.startsWith("Tau.") || name.endsWith(".java")) {
        sources.put(name, files.text(name));
      }
    }
    return sources;
  }

  /** Fills a folder that is new, or that holds only hidden files such as {@code .git}. */
  public static void write(Path project, int solved) throws IOException {
    write(project, files(solved));
  }

  /** The same, with the handouts and a workflow for GitHub Classroom. */
  public static void writeForClassroom(Path project, int solved) throws IOException {
    ProjectFiles files = files(solved);
    Classroom.addTo(files, nextLab(solved));
    write(project, files);
  }

  /** The lab to work on after so many are solved. */
  public static int nextLab(int solved) {
    return Math.min(solved + 1, Labs.COUNT);
  }

  private static void write(Path project, ProjectFiles files) throws IOException {
    if (Files.isRegularFile(project)) {
      throw Stop.rejected(project + " is a file\n  hint: name a new folder");
    }
    Files.createDirectories(project);
    if (!Folders.visibleEntries(project).isEmpty()) {
      throw Stop.rejected(project + " is not empty\n  hint: name a new folder");
    }
    files.writeTo(project);
    project.resolve("compile").toFile().setExecutable(true, false);
  }

  private static ProjectFiles compiler(int solved) throws IOException {
    Path gathered = Labs.home().resolveSibling("tools/grader/target/starter");
    if (!Files.isDirectory(gathered)) {
      throw Stop.rejected("the starter's jars are missing: there is no " + gathered);
    }
    ProjectFiles files = new ProjectFiles();
    files.addAll(gathered, "");
    files.addAll(Labs.home().resolve("starter/common"), "");
    files.addAll(Labs.home().resolve("starter/after-" + Math.min(solved, LAST_SOLVED)), "");
    for (int lab = LAST_SOLVED + 1; lab <= solved; lab++) {
      Solutions.solve(lab, files);
    }
    return files;
  }

  private static ProjectFiles files(int solved) throws IOException {
    ProjectFiles files = compiler(solved);
    files.edit(
        "test/LabTest.java", text -> text.replace("\"lab\", 1", "\"lab\", " + nextLab(solved)));
    for (int lab = 1; lab <= Labs.COUNT; lab++) {
      Path folder = Labs.folder(lab);
      files.addAll(folder.resolve("tests"), "labs/" + folder.getFileName() + "/tests/");
    }
    for (String name : LICENCES) {
      Path licence = Labs.home().resolveSibling("docs/licences/" + name + ".txt");
      files.put("lib/licences/" + name + ".txt", Files.readAllBytes(licence));
    }
    files.put("lib/tau-runtime.jar", runtime());
    return files;
  }

  private static byte[] runtime() throws IOException {
    ByteArrayOutputStream jar = new ByteArrayOutputStream();
    try (JarOutputStream out = new JarOutputStream(jar)) {
      for (Map.Entry<String, byte[]> entry : RuntimeClasses.all().entrySet()) {
        out.putNextEntry(new JarEntry(entry.getKey() + ".class"));
        out.write(entry.getValue());
      }
    }
    return jar.toByteArray();
  }
}
