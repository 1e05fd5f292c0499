package tau.explorer;

import java.util.ArrayList;
import java.util.List;
import tau.codegen.Pipeline;
import tau.jasmin.code.MethodDef;
import tau.runtime.Stop;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;

/** Explores what a student's compiler made of a Tau file, beside what ours makes of it. */
public final class CompilerExplorer {
  private CompilerExplorer() {}

  public static Exploration explore(
      Pipeline ours, CompilerOutput theirs, ClassPath classPath, RunRecorder recorder) {
    Source main = ours.source;
    TauProgram program = TauProgram.of(ours, classPath.loader());
    Sheet sheet = program.sheet();
    List<TreeNode> lines = LineTree.of(program.nodes(), sheet.text().text());
    List<Diagnostic> diagnostics = new ArrayList<>(program.diagnostics());
    JasminListing listing = new JasminListing(JasminProgram.of(theirs.listings(), classPath));
    Bytecode code = null;
    RecordedRun run = null;
    if (!theirs.listings().isEmpty()) {
      diagnostics.addAll(listing.program().diagnostics());
      code =
          listing.bytecode(
              "Your Jasmin",
              method -> Origins.byLine(method, main, functionOf(method, lines, main)),
              sheet);
      run = listing.record(recorder);
    }
    Comparison comparison =
        Comparison.of(
            theirs,
            run,
            () -> recorder.transcribe(listing.forVm()),
            program.runnable().map(recorder::transcribe).orElse(null));
    PageContents contents =
        new PageContents(
            recorder.command(main),
            false,
            program.shownAs(lines),
            Finding.of(program.diagnostics(), sheet),
            List.of(),
            code,
            program
                .runnable()
                .map(it -> new PrintedClasses(it.classes()))
                .map(it -> it.bytecode("Tau's Jasmin", Origins::starts, sheet))
                .orElse(null),
            run,
            comparison,
            PageContents.instructionTable());
    String remark =
        (code == null ? theirs.log().stripTrailing() + "\n" : "") + comparison.verdict();
    int status = comparison.agrees() ? 0 : Stop.REJECTED;
    return new Exploration(sheet.files(), diagnostics, contents.page(), status, remark.strip());
  }

  /** The function in the main file that a method is named after, perhaps with a suffix. */
  private static Span functionOf(MethodDef method, List<TreeNode> nodes, Source main) {
    String name = method.name().replaceFirst("(?<=.)\\$.*", "");
    return nodes.stream()
        .filter(node -> node.isFunction(name) && node.end() <= main.text().length())
        .map(node -> main.span(node.start(), node.end()))
        .findFirst()
        .orElse(Span.NONE);
  }
}
