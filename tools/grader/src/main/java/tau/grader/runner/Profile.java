package tau.grader.runner;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import tau.vm.Counts;
import tau.vm.Site;

/** Where the counted instructions went: how many ran in each method, and of each mnemonic. */
public record Profile(Map<String, Long> methods, Map<String, Long> mnemonics) {
  public static final Profile NONE = new Profile(Map.of(), Map.of());

  private static final int ROWS = 5;

  static Profile of(Counts counts) {
    Map<String, Long> methods = new HashMap<>();
    Map<String, Long> mnemonics = new HashMap<>();
    counts.methods().forEach(method -> methods.put(method.name(), method.instructions()));
    counts.sites().forEach((site, n) -> mnemonics.merge(family(site), n, Long::sum));
    return new Profile(methods, mnemonics);
  }

  /** {@code iload_0} and {@code iload 4} are both {@code iload}. */
  private static String family(Site site) {
    return site.instruction().opcode().general().mnemonic();
  }

  public Profile plus(Profile other) {
    return new Profile(sum(methods, other.methods), sum(mnemonics, other.mnemonics));
  }

  private static Map<String, Long> sum(Map<String, Long> one, Map<String, Long> other) {
    Map<String, Long> sum = new HashMap<>(one);
    other.forEach((name, count) -> sum.merge(name, count, Long::sum));
    return sum;
  }

  public long total() {
    return methods.values().stream().mapToLong(Long::longValue).sum();
  }

  /** The busiest methods and the commonest instructions, each with its share. */
  public String table() {
    return "by method:\n" + rows(methods) + "by instruction:\n" + rows(mnemonics);
  }

  private String rows(Map<String, Long> counts) {
    StringBuilder rows = new StringBuilder();
    List<Map.Entry<String, Long>> all = new ArrayList<>(new TreeMap<>(counts).entrySet());
    all.sort(Map.Entry.comparingByValue(Comparator.reverseOrder()));
    for (Map.Entry<String, Long> row : all.subList(0, Math.min(ROWS, all.size()))) {
      long share = Math.round(100.0 * row.getValue() / total());
      rows.append(
          String.format(Locale.ROOT, "%,13d %3d%%  %s\n", row.getValue(), share, row.getKey()));
    }
    return rows.toString();
  }

  void write(DataOutputStream out) throws IOException {
    for (Map<String, Long> counts : List.of(methods, mnemonics)) {
      out.writeInt(counts.size());
      for (Map.Entry<String, Long> row : counts.entrySet()) {
        out.writeUTF(row.getKey());
        out.writeLong(row.getValue());
      }
    }
  }

  static Profile read(DataInputStream in) throws IOException {
    return new Profile(counts(in), counts(in));
  }

  private static Map<String, Long> counts(DataInputStream in) throws IOException {
    Map<String, Long> counts = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      counts.put(in.readUTF(), in.readLong());
    }
    return counts;
  }
}
