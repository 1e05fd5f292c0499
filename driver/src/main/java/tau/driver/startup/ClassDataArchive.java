package tau.driver.startup;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import tau.grader.process.Folders;

/**
 * Prepares a quick start for the launchers: {@code quick.jar}, which is a {@link QuickJar}, and
 * {@code tau.jsa}, an archive of the classes that a {@link Rehearsal} loads.
 */
public final class ClassDataArchive {
  private ClassDataArchive() {}

  /** Takes the toolkit's home, and the folder to fill. */
  public static void main(String[] folders) throws IOException {
    Path folder = Files.createDirectories(Path.of(folders[1]));
    // An empty archive tells other runs not to try: one is on its way, or this JDK cannot make one.
    Path archive = folder.resolve("tau.jsa");
    Files.deleteIfExists(archive);
    Files.createFile(archive);

    Path scratch = Files.createTempDirectory(folder, "rehearsal");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> clean(scratch, archive)));
    Path quick = folder.resolve("quick.jar");
    String jars = System.getProperty("java.class.path");
    QuickJar.write(scratch.resolve("quick.jar"), jars);
    Files.move(scratch.resolve("quick.jar"), quick, StandardCopyOption.ATOMIC_MOVE);

    String classPath = quick + File.pathSeparator + jars;
    Path list = scratch.resolve("classes");
    Path made = scratch.resolve("tau.jsa");
    java(
        classPath,
        "-XX:DumpLoadedClassList=" + list,
        "-XX:TieredStopAtLevel=1",
        "-Dtau.home=" + folders[0],
        Rehearsal.class.getName(),
        folders[0] + "/examples",
        scratch.toString());
    java(
        classPath,
        "-Xshare:dump",
        "-XX:SharedClassListFile=" + list,
        "-XX:SharedArchiveFile=" + made);
    if (Files.exists(made)) {
      Files.move(made, archive, StandardCopyOption.ATOMIC_MOVE);
    }
    Folders.delete(scratch);
  }

  private static void java(String classPath, String... words) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> line = new ArrayList<>(List.of(java, "-cp", classPath));
    line.addAll(List.of(words));
    ProcessBuilder builder = new ProcessBuilder(line).redirectErrorStream(true);
    Process process = builder.redirectOutput(Redirect.DISCARD).start();
    process.getOutputStream().close();
    process.onExit().join();
  }

  /** After an interruption, the next run tries again. */
  private static void clean(Path scratch, Path archive) {
    if (Files.exists(scratch)) {
      Folders.delete(scratch);
      archive.toFile().delete();
    }
  }
}
