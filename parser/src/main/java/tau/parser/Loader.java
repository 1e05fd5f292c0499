package tau.parser;

import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.Decl;
import tau.syntax.Program;
import tau.syntax.SourceFile;

/** Parses a file and all that it imports, each file once. */
public final class Loader {
  private final Host host;
  private final Findings findings;
  private final List<Diagnostic> errors = new ArrayList<>();
  private final List<SourceFile> files = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();

  /** The names of the files whose imports are being loaded, by identity, the main one first. */
  private final Map<String, String> importers = new LinkedHashMap<>();

  private Loader(Host host, Findings findings) {
    this.host = host;
    this.findings = findings;
  }

  /** Throws a {@link Rejection} with the syntax errors of every file that it could reach. */
  public static Program load(Source main, Host host) {
    Findings findings = new Findings();
    return new Program(
        Precedence.apply(withImports(Parser.file(main, findings), host, findings), findings));
  }

  /** A file after all that it imports, with declared operators still at the loosest level. */
  static List<SourceFile> withImports(SourceFile main, Host host, Findings findings) {
    Loader loader = new Loader(host, findings);
    loader.add(main);
    Rejection.throwIfAny(loader.errors);
    return List.copyOf(loader.files);
  }

  private void add(SourceFile file) {
    String identity = host.realPath(file.source().name());
    importers.put(identity, file.source().name());
    for (Decl declaration : file.declarations()) {
      if (declaration instanceof Decl.Import request) {
        try {
          follow(request);
        } catch (Rejection rejection) {
          errors.addAll(rejection.diagnostics());
        }
      }
    }
    importers.remove(identity);
    files.add(file);
  }

  private void follow(Decl.Import request) {
    String path = path(request);
    String identity = host.realPath(path);
    if (importers.containsKey(identity)) {
      List<String> names = List.copyOf(importers.values());
      throw cycle(request, names.subList(names.indexOf(importers.get(identity)), names.size()))
          .rejection();
    }
    if (seen.add(identity)) {
      add(withoutMain(Parser.file(read(path, request), findings)));
    }
  }

  /** A file's {@code main} is for running that file, so each of a program's files may have one. */
  private static SourceFile withoutMain(SourceFile file) {
    List<Decl> kept = new ArrayList<>();
    for (Decl declaration : file.declarations()) {
      if (!(declaration instanceof Decl.Fun fun && fun.name().text().equals("main"))) {
        kept.add(declaration);
      }
    }
    return new SourceFile(file.source(), kept);
  }

  private static String path(Decl.Import request) {
    File folder = new File(request.span().source().name()).getParentFile();
    File file = new File(request.path());
    return file.isAbsolute() ? file.getPath() : new File(folder, request.path()).getPath();
  }

  private Source read(String path, Decl.Import request) {
    try {
      return host.read(path);
    } catch (Rejection rejection) {
      String message = rejection.diagnostics().get(0).message();
      Diagnostic error =
          Diagnostic.error(request.span(), message.replace("this file", "`" + path + "`"));
      throw new File(path + ".tau").exists()
          ? error.hint("give the whole name: `import \"" + request.path() + ".tau\"`").rejection()
          : error.note("A path starts from the folder of the file that imports it.").rejection();
    }
  }

  private static Diagnostic cycle(Decl.Import request, List<String> cycle) {
    if (cycle.size() == 1) {
      return Diagnostic.error(request.span(), "this file imports itself");
    }
    String others = String.join(", which imports ", cycle.subList(1, cycle.size()));
    return Diagnostic.error(request.span(), "this import closes a cycle")
        .note(cycle.get(0) + " imports " + others + ", which imports " + cycle.get(0) + ".")
        .hint("move what the files share into a file of its own");
  }
}
