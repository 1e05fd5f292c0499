package tau.workbench.check;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.jasmin.assemble.Assembler;
import tau.jasmin.code.ClassDef;
import tau.source.Diagnostic;
import tau.workbench.link.Reassembler;
import tau.workbench.read.JasminFile;

/** Puts classes where Jasmin does: by their own names, in a folder for each package. */
public final class ClassFolder {
  private ClassFolder() {}

  /** Writes the classes of each sound file and deletes those of each faulty one, in their order. */
  public static List<Path> update(
      Path folder, JasminProgram program, Reassembler.Numbering numbering) throws IOException {
    Set<String> faulty = new HashSet<>();
    for (Diagnostic fault : program.diagnostics()) {
      if (fault.isError()) {
        faulty.add(fault.span().source().name());
      }
    }
    List<List<Assembler.Assembled>> classes =
        program.files().parallelStream()
            .map(
                file ->
                    faulty.contains(file.source().name())
                        ? List.<Assembler.Assembled>of()
                        : program.assemble(file, numbering))
            .toList();
    List<Path> written = new ArrayList<>();
    for (int i = 0; i < classes.size(); i++) {
      JasminFile file = program.files().get(i);
      if (faulty.contains(file.source().name())) {
        for (Path stale : staleClasses(folder, file)) {
          if (!written.contains(stale) && Files.isRegularFile(stale)) {
            Files.delete(stale);
          }
        }
      }
      for (Assembler.Assembled type : classes.get(i)) {
        Path path = folder.resolve(type.name() + ".class");
        if (path.getParent() != null && !Files.isDirectory(path.getParent())) {
          Files.createDirectories(path.getParent());
        }
        // A link is replaced, and the file that it leads to is left alone.
        if (!Files.isDirectory(path)) {
          Files.deleteIfExists(path);
        }
        Files.write(path, type.bytes());
        written.add(path);
      }
    }
    return written;
  }

  /**
   * A {@code .j} that declares no class, as a compiler leaves when it fails, stands for its name.
   */
  private static List<Path> staleClasses(Path folder, JasminFile file) {
    List<Path> paths = new ArrayList<>();
    for (ClassDef type : file.classes()) {
      if (type.span().text().matches("(?s)\\.(class|interface)\\s.*")) {
        paths.add(folder.resolve(type.name() + ".class"));
      }
    }
    String name = new File(file.source().name()).getName();
    return paths.isEmpty() && name.endsWith(".j")
        ? List.of(folder.resolve(name.substring(0, name.length() - 1) + "class"))
        : paths;
  }
}
