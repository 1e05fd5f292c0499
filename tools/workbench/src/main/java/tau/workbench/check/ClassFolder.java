package tau.workbench.check;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.jasmin.assemble.Assembler;
import tau.jasmin.code.ClassDef;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.link.Reassembler;
import tau.workbench.link.Workspace;
import tau.workbench.read.JasminFile;

/** Puts classes where Jasmin does: by their own names, in a folder for each package. */
public final class ClassFolder {
  private ClassFolder() {}

  /** Writes the classes of each sound file and deletes those of each faulty one, in their order. */
  public static List<Path> update(
      Path folder, JasminProgram program, Reassembler.Numbering numbering) throws IOException {
    Set<String> faulty = faultyFiles(program);
    List<List<Assembler.Assembled>> classes =
        Workspace.inParallel(
            program.files(),
            file ->
                faulty.contains(file.source().name())
                    ? List.of()
                    : program.assemble(file, numbering));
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

  /** A warning for each class that {@link #update} writes over that of an earlier file. */
  public static List<Diagnostic> overwritten(JasminProgram program) {
    Set<String> faulty = faultyFiles(program);
    Map<String, Span> latest = new HashMap<>();
    List<Diagnostic> warnings = new ArrayList<>();
    for (ClassDef type : Lists.flatMap(program.files(), JasminFile::classes)) {
      Span earlier =
          faulty.contains(type.span().source().name())
              ? null
              : latest.put(type.name(), type.span());
      if (earlier != null && !fileOf(earlier).equals(fileOf(type.span()))) {
        warnings.add(
            Diagnostic.warning(type.span(), "the class `" + type.name() + "` is declared twice")
                .label(earlier, "this one is lost")
                .hint("rename one of them, or assemble them into different folders"));
      }
    }
    return warnings;
  }

  private static Path fileOf(Span span) {
    return Path.of(span.source().name()).toAbsolutePath().normalize();
  }

  private static Set<String> faultyFiles(JasminProgram program) {
    List<Diagnostic> errors = Lists.filter(program.diagnostics(), Diagnostic::isError);
    return new HashSet<>(Lists.map(errors, error -> error.span().source().name()));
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
