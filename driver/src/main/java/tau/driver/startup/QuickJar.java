package tau.driver.startup;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Writes a jar of classes that do what the originals do, but start sooner: the toolkit's own after
 * {@link LambdaClasses}, and Jasmin's parser after {@link QuickTables}. The launcher puts it first
 * on the class path; without it, Tau only starts slower.
 */
final class QuickJar {
  private QuickJar() {}

  static void write(Path jar, String classPath) throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put(QuickTables.PARSER + ".class", QuickTables.parserClass());
    for (String part : classPath.split(File.pathSeparator, -1)) {
      // The grader lends its jar to students' JVMs, which must get no other classes with it.
      String name = new File(part).getName();
      if (name.startsWith("tau") && !name.contains("grader")) {
        add(part, files);
      }
    }
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
  }

  private static void add(String module, Map<String, byte[]> files) throws IOException {
    try (ZipFile jar = new ZipFile(module)) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        byte[] bytes = jar.getInputStream(entry).readAllBytes();
        if (entry.getName().endsWith(".class")) {
          LambdaClasses.desugar(bytes).forEach((name, made) -> files.put(name + ".class", made));
        } else {
          files.put(entry.getName(), bytes);
        }
      }
    }
  }
}
