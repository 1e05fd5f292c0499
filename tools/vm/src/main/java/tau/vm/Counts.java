package tau.vm;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.util.Lists;

/**
 * The instructions that a run executed. A call into a library is one instruction.
 *
 * @param methods those that ran, the busiest first
 * @param sites how often each instruction ran, if at all
 */
public record Counts(List<MethodCount> methods, Map<Site, Long> sites) {
  /** A method's own instructions, without those of what it calls; named as {@code Tau/f(I)I}. */
  public record MethodCount(String name, long instructions) {}

  static Counts of(Collection<VmClass> classes) {
    List<MethodCount> methods = new ArrayList<>();
    Map<Site, Long> sites = new LinkedHashMap<>();
    for (VmMethod method : Lists.flatMap(classes, VmClass::methods)) {
      long sum = 0;
      for (Site site : method.sites()) {
        if (site.executed > 0) {
          sites.put(site, site.executed);
          sum += site.executed;
        }
      }
      if (sum > 0) {
        methods.add(new MethodCount(method.toString(), sum));
      }
    }
    methods.sort(
        (one, other) ->
            one.instructions != other.instructions
                ? Long.compare(other.instructions, one.instructions)
                : one.name.compareTo(other.name));
    return new Counts(methods, sites);
  }

  public long total() {
    long total = 0;
    for (MethodCount method : methods) {
      total += method.instructions();
    }
    return total;
  }

  /** A line for each method, and one for the total. */
  public String table() {
    String rows = Lists.join("", methods, method -> row("" + method.instructions, method.name));
    return row("instructions", "method") + rows + row("" + total(), "total");
  }

  private static String row(String count, String name) {
    return " ".repeat(Math.max(0, 12 - count.length())) + count + "  " + name + "\n";
  }
}
