package tau.jasmin.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Catch;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Statement;

/** Where control can go from each statement of a method. A label that is missing leads nowhere. */
public final class Flow {
  private final List<Statement> statements;
  private final Map<String, Integer> labels;
  private final List<Handler> handlers = new ArrayList<>();

  /** A {@code .catch} with its labels looked up. */
  public record Handler(Catch source, int from, int to, int target) {
    public boolean covers(int index) {
      return from <= index && index < to;
    }
  }

  public Flow(Code code) {
    statements = code.statements();
    labels = code.labels();
    for (Catch each : code.catches()) {
      Handler handler = new Handler(each, at(each.from()), at(each.to()), at(each.handler()));
      if (handler.from() >= 0 && handler.target() >= 0) {
        handlers.add(handler);
      }
    }
  }

  /** The index of a label, or -1. */
  public int at(String label) {
    return labels.getOrDefault(label, -1);
  }

  /** The first instruction from a label on, which several labels may share. */
  public int instructionFrom(int label) {
    int index = label;
    while (index < statements.size() && !(statements.get(index) instanceof Instruction)) {
      index++;
    }
    return index;
  }

  public List<Handler> handlers() {
    return handlers;
  }

  /** The labels that a statement can jump to. */
  public List<Integer> jumps(int index) {
    if (!(statements.get(index) instanceof Instruction instruction)
        || instruction.targets().isEmpty()) {
      return List.of();
    }
    List<Integer> targets = new ArrayList<>();
    for (String label : instruction.targets()) {
      if (at(label) >= 0) {
        targets.add(at(label));
      }
    }
    return targets;
  }

  public boolean continues(int index) {
    return statements.get(index) instanceof Instruction instruction
        ? instruction.opcode().continues()
        : !(statements.get(index) instanceof Statement.Gap);
  }

  /** Every statement that can run next; the number of statements stands for running off the end. */
  public List<Integer> successors(int index) {
    List<Integer> next = new ArrayList<>(jumps(index));
    if (continues(index)) {
      next.add(index + 1);
    }
    for (Handler handler : handlers) {
      if (handler.covers(index) && statements.get(index) instanceof Instruction) {
        next.add(handler.target());
      }
    }
    return next;
  }

  /** The statements that control can reach from one. */
  public BitSet reachableFrom(int start) {
    BitSet reached = new BitSet();
    List<Integer> pending = new ArrayList<>();
    pending.add(start);
    while (!pending.isEmpty()) {
      int index = pending.remove(pending.size() - 1);
      for (; index < statements.size() && !reached.get(index); index++) {
        reached.set(index);
        pending.addAll(handlers.isEmpty() ? jumps(index) : successors(index));
        if (!continues(index)) {
          break;
        }
      }
    }
    return reached;
  }
}
