package tau.workbench.check;

import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import tau.host.SourceFiles;
import tau.jasmin.assemble.Assembler;
import tau.jasmin.code.ClassDef;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.workbench.link.ClassPath;
import tau.workbench.link.Classes;
import tau.workbench.link.Reassembler;
import tau.workbench.link.Workspace;
import tau.workbench.read.JasminFile;

/**
 * Jasmin files, checked together and ready to assemble or interpret.
 *
 * @param files those that were given, then any neighbours that they need
 * @param classPath where the classes that are not in the files are
 */
public record JasminProgram(
    List<JasminFile> files,
    List<Diagnostic> diagnostics,
    ClassPath classPath,
    Workspace workspace) {
  /** Texts that are complete in themselves, such as a compiler's output. */
  public static JasminProgram of(List<Source> texts, ClassPath classPath) {
    return check(new Workspace(texts, classPath, false), classPath, false);
  }

  /** Files on disk, and with them each {@code .j} in their folders that they use. */
  public static JasminProgram load(List<Source> files, ClassPath classPath) {
    return check(new Workspace(files, classPath, true), classPath, true);
  }

  /** Files on disk; of their neighbours it is asked only that they can be loaded. */
  public static JasminProgram among(List<Source> files, ClassPath classPath) {
    return among(files, classPath, SourceFiles::read);
  }

  /** {@code reader} gives the text of a neighbour, which an editor may not have saved. */
  public static JasminProgram among(
      List<Source> files, ClassPath classPath, Function<String, Source> reader) {
    return check(new Workspace(files, classPath, true, reader), classPath, false);
  }

  public static List<Diagnostic> faultsOf(List<Source> files, ClassPath classPath) {
    return among(files, classPath).diagnostics();
  }

  private static JasminProgram check(
      Workspace workspace, ClassPath classPath, boolean withNeighbours) {
    List<JasminFile> files = new ArrayList<>(workspace.given());
    Set<Source> known =
        files.stream().map(JasminFile::source).collect(Collectors.toCollection(HashSet::new));
    List<Diagnostic> diagnostics = new ArrayList<>();
    Set<Path> entries = new LinkedHashSet<>();
    NeighbourRules neighbours =
        new NeighbourRules(workspace, source -> withNeighbours || known.contains(source));
    for (int i = 0; i < files.size(); i++) {
      Classes classes = workspace.seenFrom(files.get(i));
      diagnostics.addAll(JasminChecker.check(files.get(i), classes, neighbours));
      entries.addAll(classes.classPath().entries());
      for (JasminFile used : classes.filesUsed()) {
        if (withNeighbours && known.add(used.source())) {
          files.add(used);
        }
      }
    }
    return new JasminProgram(files, diagnostics, classPath.after(List.copyOf(entries)), workspace);
  }

  public boolean hasErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  /** The classes, those of the first file first; a {@link Rejection} if there are errors. */
  public List<ClassDef> classes() {
    if (hasErrors()) {
      throw new Rejection(diagnostics);
    }
    Set<String> names = new HashSet<>();
    return files.stream()
        .flatMap(file -> file.classes().stream())
        .filter(type -> names.add(type.name()))
        .toList();
  }

  /** The class files, whose line numbers are those of the Jasmin text. */
  public List<Assembler.Assembled> assemble() {
    Set<String> names =
        classes().stream().map(ClassDef::name).collect(Collectors.toCollection(HashSet::new));
    // Of two classes with one name, the first counts.
    return files.stream()
        .flatMap(file -> assemble(file, Reassembler.Numbering.FOR_RUNNING).stream())
        .filter(type -> names.remove(type.name()))
        .toList();
  }

  /** The classes of one file, which must have no errors. Any thread may call it. */
  List<Assembler.Assembled> assemble(JasminFile file, Reassembler.Numbering numbering) {
    Classes classes = workspace.seenFrom(file);
    return file.classes().stream()
        .map(type -> Reassembler.assemble(type, numbering, file.metadata(type), classes))
        .toList();
  }

  /** A loader for the classes that the program uses but does not declare. */
  public URLClassLoader libraries() {
    return classPath.loader();
  }
}
