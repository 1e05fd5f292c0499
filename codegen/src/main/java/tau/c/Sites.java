package tau.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tau.runtime.Frame;

/**
 * The table of the places where a program calls, allocates or may fail. A row tells the collector
 * the shape of the frame there, and tells a trace the function and the line.
 */
final class Sites {
  /**
   * @param roots how many of the frame's first slots hold references
   * @param call empty in the prelude's code
   */
  record SiteRow(int roots, Optional<Frame> call) {}

  private final List<Optional<Frame>> calls = new ArrayList<>();
  private final StringBuilder rows = new StringBuilder();

  /** The number that the next site gets. */
  int count() {
    return calls.size();
  }

  void add(int frameSize, SiteRow site) {
    String place =
        site.call
            .map(
                at ->
                    CSyntax.utf8(at.function()) + ", " + CSyntax.utf8(at.file()) + ", " + at.line())
            .orElse("NULL, NULL, 0");
    rows.append("  [" + count() + "] = {" + frameSize + ", " + site.roots + ", " + place + "},\n");
    calls.add(site.call);
  }

  List<Optional<Frame>> calls() {
    return List.copyOf(calls);
  }

  String table() {
    return rows.isEmpty()
        ? ""
        : "/* frame, roots, function, file, line */\nconst Site sites[] = {\n" + rows + "};\n\n";
  }
}
