package tau.optimise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tau.source.Span;

/** One rewrite that the optimiser made, at the source that it concerns. */
public record Remark(Span span, String rule, String description) {
  /** A comment line for each remark, in the order of the source. Copies of code repeat no line. */
  public static String explain(List<Remark> remarks) {
    List<Remark> sorted = new ArrayList<>(remarks);
    sorted.sort(
        Comparator.comparing((Remark remark) -> remark.span.source().name())
            .thenComparing(remark -> remark.span.line()));
    Set<String> lines = new LinkedHashSet<>();
    for (Remark remark : sorted) {
      String place = remark.span.source().name() + ":" + remark.span.line();
      lines.add("// " + place + ": " + remark.rule + ": " + remark.description + "\n");
    }
    return lines.isEmpty() ? "// Nothing was rewritten.\n" : String.join("", lines);
  }
}
