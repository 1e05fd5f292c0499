package tau.imports;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.parser.Parser;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.Decl;
import tau.syntax.OperatorTable;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.syntax.Walker;
import tau.util.Lists;

/** Parses a file and all that it imports, each file once. */
public final class Loader {
  private final Host host;
  private final Parser parser;
  private final DiagnosticLog log;
  private final List<SourceFile> files = new ArrayList<>();

  /** The files that have been read, by their real paths. */
  private final Map<String, Source> loaded = new HashMap<>();

  /**
   * The names of the files whose imports are being loaded, by their real paths, the main one first.
   */
  private final Map<String, String> importers = new LinkedHashMap<>();

  Loader(Parser parser, Host host, DiagnosticLog log) {
    this.parser = parser;
    this.host = host;
    this.log = log;
  }

  public static Program load(Source main, Host host, DiagnosticLog log) {
    Parser parser = new Parser(log);
    return new Loader(parser, host, log).withImports(parser.file(main), OperatorTable.BUILT_IN);
  }

  Program withImports(SourceFile main, OperatorTable operators) {
    add(main);
    return parser.withPrecedence(new Program(List.copyOf(files)), operators);
  }

  /** Adds a file after all that it imports. */
  private void add(SourceFile file) {
    String realPath = host.realPath(file.source().name());
    importers.put(realPath, file.source().name());
    List<Decl> declarations =
        Lists.map(
            file.declarations(),
            each -> each instanceof Decl.Import request ? follow(request, realPath) : each);
    importers.remove(realPath);
    files.add(new SourceFile(file.source(), declarations));
  }

  private Decl follow(Decl.Import request, String importer) {
    String path = path(request, importer);
    String realPath = host.realPath(path);
    try {
      if (importers.containsKey(realPath)) {
        List<String> names = List.copyOf(importers.values());
        throw cycle(request, names.subList(names.indexOf(importers.get(realPath)), names.size()))
            .rejection();
      }
      if (!loaded.containsKey(realPath)) {
        Source source = read(path, request);
        loaded.put(realPath, source);
        add(withoutMain(parser.file(source)));
      }
    } catch (Rejection rejection) {
      log.addAll(rejection.diagnostics());
      log.markFileMissing();
      return request;
    }
    return new Decl.Import(request.span(), request.path(), loaded.get(realPath));
  }

  /** A file's {@code main} is for running that file. It stays only if the file calls it. */
  private static SourceFile withoutMain(SourceFile file) {
    List<Decl> rest =
        Lists.filter(
            file.declarations(),
            each -> !(each instanceof Decl.Fun fun && fun.name().text().equals("main")));
    boolean called =
        Lists.any(Lists.flatMap(rest, Walker::namesIn), name -> name.text().equals("main"));
    return called ? file : new SourceFile(file.source(), rest);
  }

  /**
   * A path starts beside the real file, but is spelt from the file as it was named if it can be.
   */
  private String path(Decl.Import request, String importer) {
    File file = new File(request.path());
    if (file.isAbsolute()) {
      return file.getPath();
    }
    String asNamed = beside(request.span().source().name(), request.path());
    String real = beside(importer, request.path());
    return host.realPath(asNamed).equals(host.realPath(real)) ? asNamed : real;
  }

  private static String beside(String file, String path) {
    return new File(new File(file).getParentFile(), path).getPath();
  }

  private Source read(String path, Decl.Import request) {
    try {
      return host.read(path);
    } catch (Rejection rejection) {
      String message = rejection.diagnostics().get(0).message();
      Diagnostic error =
          Diagnostic.error(request.span(), message.replace("this file", "`" + path + "`"));
      throw canRead(path + ".tau")
          ? error.hint("give the whole name: `import \"" + request.path() + ".tau\"`").rejection()
          : error.note("A path starts from the folder of the file that imports it.").rejection();
    }
  }

  private boolean canRead(String path) {
    try {
      host.read(path);
      return true;
    } catch (Rejection unreadable) {
      return false;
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
