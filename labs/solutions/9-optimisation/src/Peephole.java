import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Shortens a method's code, by looking at a few lines at a time, until nothing changes. */
final class Peephole {
  /** Each test stands beside its opposite. */
  private static final List<String> TESTS = List.of("eq", "ne", "lt", "ge", "gt", "le");

  private final List<String> lines;

  Peephole(List<String> lines) {
    this.lines = new ArrayList<>(lines);
  }

  List<String> run() {
    List<String> before;
    do {
      before = List.copyOf(lines);
      Set<String> used = new HashSet<>();
      for (int i = 0; i < lines.size(); i++) {
        if (isJump(i)) used.add(operand(i) + ":");
      }
      lines.removeIf(line -> isLabel(line) && !used.contains(line));
      for (int i = 0; i < lines.size(); i++) improve(i);
    } while (!lines.equals(before));
    return lines;
  }

  private void improve(int i) {
    // Nothing reaches the lines between a goto, a return or a throw and the next label.
    if (opcode(i).equals("goto") || opcode(i).endsWith("return") || opcode(i).equals("athrow")) {
      while (i + 1 < lines.size() && !isLabel(line(i + 1))) lines.remove(i + 1);
    }
    if (isJump(i)) {
      improveJump(i);
    } else if (line(i).equals("ldc 0") && opcode(i + 1).startsWith("if_icmp")) {
      replace(i, 2, line(i + 1).replace("if_icmp", "if"));
    } else if (opcode(i).equals("iload") && line(i + 1).matches("ldc -?\\d{1,2}")
        && line(i + 2).equals("iadd") && line(i + 3).equals("istore " + operand(i))) {
      replace(i, 4, "iinc " + operand(i) + " " + operand(i + 1));
    }
  }

  private void improveJump(int i) {
    String opcode = opcode(i);
    String label = follow(operand(i));
    int target = instructionAt(label);
    if (opcode.equals("goto") && target == instructionFrom(i + 1)) {
      lines.remove(i);
    } else if (opcode.equals("goto") && opcode(target).endsWith("return")) {
      replace(i, 1, line(target));
    } else if (!opcode.equals("goto") && opcode(i + 1).equals("goto")
        && target == instructionFrom(i + 2)) {
      replace(i, 2, opposite(opcode) + " " + operand(i + 1)); // a test that only skips a goto
    } else {
      replace(i, 1, opcode + " " + label);
    }
  }

  /** The label at the end of a chain of gotos. A chain that never ends is left as it is. */
  private String follow(String first) {
    Set<String> seen = new HashSet<>();
    for (String label = first; seen.add(label); label = operand(instructionAt(label))) {
      if (!opcode(instructionAt(label)).equals("goto")) return label;
    }
    return first;
  }

  private static String opposite(String opcode) {
    int cut = opcode.length() - 2;
    return opcode.substring(0, cut) + TESTS.get(TESTS.indexOf(opcode.substring(cut)) ^ 1);
  }

  private int instructionAt(String label) {
    return instructionFrom(lines.indexOf(label + ":"));
  }

  private int instructionFrom(int i) {
    return isLabel(line(i)) ? instructionFrom(i + 1) : i;
  }

  private void replace(int i, int count, String line) {
    lines.subList(i + 1, i + count).clear();
    lines.set(i, line);
  }

  private boolean isJump(int i) {
    return opcode(i).equals("goto") || opcode(i).startsWith("if");
  }

  private static boolean isLabel(String line) {
    return line.endsWith(":");
  }

  private String line(int i) {
    return i < lines.size() ? lines.get(i) : "";
  }

  private String opcode(int i) {
    return line(i).split(" ", 2)[0];
  }

  private String operand(int i) {
    return line(i).split(" ", 2)[1];
  }
}
