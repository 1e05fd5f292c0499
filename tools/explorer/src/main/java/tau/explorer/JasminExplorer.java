package tau.explorer;

import java.util.List;
import tau.source.Source;
import tau.source.Span;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;

/** Explores a Jasmin file and the neighbours that it uses. */
public final class JasminExplorer {
  private JasminExplorer() {}

  public static Exploration explore(Source main, ClassPath classPath, RunRecorder recorder) {
    JasminListing listing = new JasminListing(JasminProgram.load(List.of(main), classPath));
    Bytecode code =
        listing.bytecode(
            "Jasmin",
            method -> method.code().statements().stream().map(each -> Span.NONE).toList(),
            listing.sheet());
    PageContents contents =
        new PageContents(
            recorder.command(main),
            false,
            null,
            List.of(),
            List.of(),
            code,
            null,
            listing.record(recorder),
            null,
            PageContents.instructionTable());
    return Exploration.of(listing.sheet().files(), listing.program().diagnostics(), contents);
  }
}
