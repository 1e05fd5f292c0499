package tau.explorer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tau.codegen.Pipeline;
import tau.run.VmProgram;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.SourceFile;
import tau.util.Lists;

/**
 * A Tau file and its imports, as far down the pipeline as they get.
 *
 * @param diagnostics the warnings, and any errors
 * @param runnable empty if there are errors
 */
record TauProgram(
    Sheet sheet, List<TreeNode> nodes, List<Diagnostic> diagnostics, Optional<VmProgram> runnable) {

  static TauProgram of(Pipeline pipeline, ClassLoader classPath) {
    List<Diagnostic> known = pipeline.analysis().diagnostics();
    List<Diagnostic> diagnostics = new ArrayList<>(known);
    Optional<VmProgram> runnable = Optional.empty();
    try {
      runnable = Optional.of(VmProgram.withTypes(pipeline, classPath));
    } catch (Rejection rejection) {
      // The back end has errors of its own, such as a method that is too large.
      diagnostics.addAll(Lists.filter(rejection.diagnostics(), each -> !known.contains(each)));
    }
    List<SourceFile> files = new ArrayList<>();
    reach(pipeline.analysis()::syntax).ifPresent(program -> files.addAll(program.files()));
    Collections.reverse(files);

    List<Source> sources = new ArrayList<>(List.of(pipeline.source));
    files.forEach(file -> sources.add(file.source()));
    diagnostics.forEach(each -> sources.add(each.span().source()));
    Sheet sheet = new Sheet(sources);
    TypesBySpan types = new TypesBySpan(sheet);
    reach(pipeline::typed).ifPresent(types::read);
    return new TauProgram(sheet, SyntaxTree.of(files, sheet, types), diagnostics, runnable);
  }

  /** Puts the source on a page, with this tree and its messages. */
  void show(List<TreeNode> tree, PageContents page) {
    page.source = new PageContents.TauSource(sheet.text(), Colouring.of(sheet), tree);
    page.findings = Finding.of(diagnostics, sheet);
  }

  /** The result of a pass, unless errors stand in its way. */
  static <T> Optional<T> reach(Supplier<T> pass) {
    try {
      return Optional.of(pass.get());
    } catch (Rejection rejection) {
      return Optional.empty();
    }
  }
}
