package tau.driver.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.jasmin.assemble.AssemblyLine;
import tau.runtime.RuntimeClasses;

/** Writes a program for the JVM: its {@code .j} files, its classes, Driver and the library. */
final class JvmBuild {
  private static final String MANIFEST = "Manifest-Version: 1.0\r\nMain-Class: Driver\r\n\r\n";

  private JvmBuild() {}

  /** Gives the program's own class files. */
  static Map<String, byte[]> write(Pipeline pipeline, BuildFolder folder, boolean jar)
      throws IOException {
    String className = pipeline.settings.className();
    AssemblyLine.Product assembly = AssemblyLine.commented(pipeline.classes());
    Map<String, byte[]> support = RuntimeClasses.all();
    if (pipeline.typed().entry().isPresent() || className.equals(Settings.DEFAULT.className())) {
      support.put("Driver", driverFor(className));
    }
    for (Map.Entry<String, byte[]> file : support.entrySet()) {
      folder.writeShared(file.getKey() + ".class", file.getValue());
    }
    for (Map.Entry<String, String> text : assembly.texts().entrySet()) {
      folder.write(text.getKey() + ".j", text.getValue().getBytes(UTF_8));
    }
    Map<String, byte[]> classFiles = assembly.classFiles();
    for (Map.Entry<String, byte[]> file : classFiles.entrySet()) {
      folder.write(file.getKey() + ".class", file.getValue());
    }
    if (jar) {
      Map<String, byte[]> all = new LinkedHashMap<>(classFiles);
      all.putAll(support);
      all.put("Driver", driverFor(className));
      folder.write(className.substring(className.lastIndexOf('/') + 1) + ".jar", jar(all));
    }
    return classFiles;
  }

  /** Driver names the class that it calls in one string constant. */
  private static byte[] driverFor(String className) {
    byte[] driver = RuntimeClasses.bytesOf("Driver");
    if (className.equals(Settings.DEFAULT.className())) {
      return driver;
    }
    ClassNode type = new ClassNode();
    new ClassReader(driver).accept(type, 0);
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof LdcInsnNode load
            && load.cst.equals(Settings.DEFAULT.className())) {
          load.cst = className.replace('/', '.');
        }
      }
    }
    ClassWriter out = new ClassWriter(0);
    type.accept(out);
    return out.toByteArray();
  }

  /** Every entry has one fixed time, so that the same program gives the same bytes. */
  private static byte[] jar(Map<String, byte[]> classFiles) throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put("META-INF/MANIFEST.MF", MANIFEST.getBytes(UTF_8));
    classFiles.forEach((name, bytes) -> files.put(name + ".class", bytes));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }
}
