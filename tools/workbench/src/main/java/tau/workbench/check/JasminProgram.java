package tau.workbench.check;

import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import tau.host.SourceFiles;
import tau.jasmin.assemble.Assembler;
import tau.jasmin.code.ClassDef;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.util.Lists;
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
    return check(new Workspace(texts, classPath, null), classPath, false);
  }

  /** Files on disk, and with them each {@code .j} in their folders that they use. */
  public static JasminProgram load(List<Source> files, ClassPath classPath) {
    return check(new Workspace(files, classPath, SourceFiles::read), classPath, true);
  }

  /** Files on disk; of their neighbours it is asked only that they can be loaded. */
  public static JasminProgram among(List<Source> files, ClassPath classPath) {
    return among(files, classPath, SourceFiles::read);
  }

  /** {@code reader} gives the text of a neighbour, which an editor may not have saved. */
  public static JasminProgram among(
      List<Source> files, ClassPath classPath, Function<String, Source> reader) {
    return check(new Workspace(files, classPath, reader), classPath, false);
  }

  private static JasminProgram check(
      Workspace workspace, ClassPath classPath, boolean withNeighbours) {
    List<JasminFile> files = new ArrayList<>(workspace.given());
    Set<Source> known = new HashSet<>(Lists.map(files, JasminFile::source));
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
    return Lists.any(diagnostics, Diagnostic::isError);
  }

  /** The classes, those of the first file first; a {@link Rejection} if there are errors. */
  public List<ClassDef> classes() {
    if (hasErrors()) {
      throw new Rejection(diagnostics);
    }
    Set<String> names = new HashSet<>();
    return Lists.filter(Lists.flatMap(files, JasminFile::classes), type -> names.add(type.name()));
  }

  /** The class files, whose line numbers are those of the Jasmin text. */
  public List<Assembler.Assembled> assemble() {
    Set<String> names = new HashSet<>(Lists.map(classes(), ClassDef::name));
    // Of two classes with one name, the first counts.
    return Lists.filter(
        Lists.flatMap(files, file -> assemble(file, Reassembler.Numbering.FOR_RUNNING)),
        type -> names.remove(type.name()));
  }

  /** The classes of one file, which must have no errors. Any thread may call it. */
  List<Assembler.Assembled> assemble(JasminFile file, Reassembler.Numbering numbering) {
    Classes classes = workspace.seenFrom(file);
    return Lists.map(
        file.classes(),
        type -> Reassembler.assemble(type, numbering, file.metadata(type), classes));
  }

  /** A loader for the classes that the program uses but does not declare. */
  public URLClassLoader libraries() {
    return classPath.loader();
  }
}
