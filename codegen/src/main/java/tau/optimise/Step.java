package tau.optimise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tau.source.Span;

/** One rewrite that the optimiser made, at the source that it concerns. */
public record Step(Span span, String rule, String description) {
  /** A comment line for each step, in the order of the source. Copies of code repeat no line. */
  public static String explain(List<Step> steps) {
    List<Step> sorted = new ArrayList<>(steps);
    sorted.sort(
        Comparator.comparing((Step step) -> step.span.source().name())
            .thenComparing(step -> step.span.line()));
    Set<String> lines = new LinkedHashSet<>();
    for (Step step : sorted) {
      String place = step.span.source().name() + ":" + step.span.line();
      lines.add("// " + place + ": " + step.rule + ": " + step.description + "\n");
    }
    return lines.isEmpty() ? "// Nothing was rewritten.\n" : String.join("", lines);
  }
}
