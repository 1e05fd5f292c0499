package tau.explorer;

import java.util.ArrayList;
import java.util.List;
import tau.codegen.Pipeline;
import tau.jasmin.code.MethodDef;
import tau.run.VmProgram;
import tau.runtime.Stop;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;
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
    PageContents page = new PageContents(main, recorder);
    program.show(lines, page);
    if (!theirs.listings().isEmpty()) {
      diagnostics.addAll(listing.program().diagnostics());
      page.code =
          listing.bytecode(
              "Your Jasmin", it -> Origins.byLine(it, main, functionOf(it, lines, main)), sheet);
      page.run = listing.record(recorder);
    }
    RunTranscript expected = null;
    if (program.runnable().isPresent()) {
      VmProgram runnable = program.runnable().get();
      expected = recorder.transcribe(runnable);
      page.other =
          new PrintedClasses(runnable.classes()).bytecode("Tau's Jasmin", Origins::starts, sheet);
    }
    page.comparison =
        CompilerComparison.of(
            theirs, page.run, () -> recorder.transcribe(listing.forVm()), expected);
    String log = page.code == null ? theirs.log().stripTrailing() + "\n" : "";
    String remark = (log + page.comparison.verdict()).strip();
    int status = page.comparison.agrees() ? 0 : Stop.REJECTED;
    return new Exploration(sheet.files(), diagnostics, page.page(), status, remark);
  }

  /** The function in the main file that a method is named after, perhaps with a suffix. */
  private static Span functionOf(MethodDef method, List<TreeNode> nodes, Source main) {
    String name = method.name().replaceFirst("(?<=.)\\$.*", "");
    TreeNode node =
        Lists.find(nodes, it -> it.isFunction(name) && it.end() <= main.text().length());
    return node == null ? Span.NONE : main.span(node.start(), node.end());
  }
}
