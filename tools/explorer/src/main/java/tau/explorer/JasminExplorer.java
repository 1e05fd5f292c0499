package tau.explorer;

import java.util.List;
import tau.source.Source;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;

/** Explores a Jasmin file and the neighbours that it uses. */
public final class JasminExplorer {
  private JasminExplorer() {}

  public static Exploration explore(Source main, ClassPath classPath, RunRecorder recorder) {
    JasminListing listing = new JasminListing(JasminProgram.load(List.of(main), classPath));
    PageContents page = new PageContents(main, recorder);
    page.code = listing.bytecode("Jasmin", Origins::none, listing.sheet());
    page.run = listing.record(recorder);
    return Exploration.of(listing.sheet().files(), listing.program().diagnostics(), page);
  }
}
