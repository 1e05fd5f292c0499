package tau.grader.judge;

import java.util.List;
import java.util.regex.Pattern;
import tau.jasmin.code.Opcode;
import tau.source.Span;

/** Tells a debugging message that got in among a compiler's Jasmin from a slip in the Jasmin. */
final class StrayLines {
  /** A directive, a label, a switch's case, or one word with no more than numbers after it. */
  private static final Pattern LIKE_JASMIN =
      Pattern.compile("\\..*|\\S+\\h*:\\h*\\w*|[a-z]\\w*(\\h+[-\\d.]+)*|[a-z]\\w*\\h+\\w+/.*");

  private StrayLines() {}

  /** Whether the line at which the assembler stopped was never meant for it. */
  static boolean isAt(Span fault) {
    List<String> lines = fault.source().text().lines().limit(fault.line()).toList();
    if (!fault.isUsers() || lines.size() < fault.line()) {
      return false;
    }
    String line = lines.get(fault.line() - 1).replaceFirst("(^|\\h);.*", "").strip();
    if (line.isEmpty() || line.startsWith(".") || Opcode.named(line.split("\\h", 2)[0]) != null) {
      return false;
    }
    return !isInMethod(lines) || !LIKE_JASMIN.matcher(line).matches();
  }

  private static boolean isInMethod(List<String> lines) {
    boolean inside = false;
    for (String line : lines) {
      inside = line.strip().startsWith(".method") || (inside && !line.strip().startsWith(".end"));
    }
    return inside;
  }
}
