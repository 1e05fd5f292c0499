package tau.imports;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.host.FileHost;
import tau.host.SourceFiles;
import tau.source.DiagnosticLog;
import tau.syntax.Decl;
import tau.syntax.OperatorTable;
import tau.syntax.Program;
import tau.syntax.SourcePrinter;

/** Programs of several files. */
public class LoaderTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path path(String name) {
    return folder.getRoot().toPath().resolve(name);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.writeString(path(name), text);
  }

  private final DiagnosticLog log = new DiagnosticLog();

  private Program load() {
    return Loader.load(SourceFiles.read(path("main.tau").toString()), FileHost.DEFAULT, log);
  }

  private String relative(String text) {
    return text.replace(folder.getRoot() + "/", "");
  }

  private List<String> errors() {
    load();
    return log.diagnostics().stream()
        .map(error -> relative(error.span() + ": " + error.message()))
        .toList();
  }

  @Test
  public void eachFileIsLoadedOnceAndBeforeItsImporter() throws IOException {
    write("main.tau", "import \"my lib/a.tau\" import \"b.tau\" import \"link.tau\"");
    write("my lib/a.tau", "import \"c.tau\"");
    write("my lib/c.tau", "");
    write("b.tau", "import \"./my lib/../my lib/c.tau\"");
    Files.createSymbolicLink(path("link.tau"), path("b.tau"));
    assertEquals(
        List.of("my lib/c.tau", "my lib/a.tau", "b.tau", "main.tau"),
        load().files().stream().map(file -> relative(file.source().name())).toList());
  }

  @Test
  public void anOperatorHoldsInTheFilesThatImportIt() throws IOException {
    write("main.tau", "import \"a.tau\" val x = 2 * 3 ** 4");
    write("a.tau", "import \"b.tau\"");
    write("b.tau", "infixr 8 ** = power");
    Decl last = load().main().declarations().get(1);
    assertEquals("val x = 2 * (3 ** 4)", new SourcePrinter(OperatorTable.BUILT_IN).text(last));
  }

  @Test
  public void aLinkedFilesImportsAreBesideTheRealFile() throws IOException {
    write("real/a.tau", "import \"b.tau\"");
    write("real/b.tau", "// the right one");
    write("b.tau", "// the wrong one");
    Files.createSymbolicLink(path("main.tau"), path("real/a.tau"));
    assertEquals("// the right one", load().files().get(0).source().text());
  }

  @Test
  public void aCycleIsReportedAtTheImportThatClosesIt() throws IOException {
    write("main.tau", "import \"a.tau\"\nimport \"main.tau\"");
    write("a.tau", "\n\nimport \"main.tau\"");
    assertEquals(
        List.of("a.tau:3:1: this import closes a cycle", "main.tau:2:1: this file imports itself"),
        errors());
  }

  @Test
  public void everyBadImportIsReported() throws IOException {
    write("main.tau", "import \"none.tau\"\nimport \"lib\"\nimport \"lib/a.tau\"");
    write("lib/a.tau", "val = 1");
    assertEquals(
        List.of(
            "lib/a.tau:1:5: expected a name or a pattern, but found `=`",
            "main.tau:1:1: cannot read `none.tau`: there is no such file",
            "main.tau:2:1: cannot read `lib`: it is a folder"),
        errors());
  }
}
