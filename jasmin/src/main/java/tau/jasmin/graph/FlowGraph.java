package tau.jasmin.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.jasmin.code.Code;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.jasmin.flow.Flow;
import tau.jasmin.print.Syntax;

/** The control-flow graph of a method: its basic blocks in order, and the edges between them. */
public record FlowGraph(MethodDef method, List<Block> blocks, List<Edge> edges) {
  /**
   * The statements from {@code start} up to {@code end}, entered at the top and left at the bottom.
   *
   * @param name B0, B1 and so on, with its labels
   */
  public record Block(
      String name, int start, int end, List<Instruction> instructions, boolean reachable) {}

  /** From one block to another, by their numbers; {@code when} is empty if there is no choice. */
  public record Edge(int from, int to, String when, boolean exceptional) {}

  public static FlowGraph of(MethodDef method) {
    List<Statement> statements = method.code().statements();
    Flow flow = new Flow(method.code());
    List<Block> blocks = blocks(statements, flow);
    int[] blockAt = new int[statements.size() + 1];
    Arrays.fill(blockAt, -1);
    for (int i = 0; i < blocks.size(); i++) {
      Arrays.fill(blockAt, blocks.get(i).start(), blocks.get(i).end(), i);
    }
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < blocks.size(); i++) {
      int last = blocks.get(i).end() - 1;
      for (var exit : exits((Instruction) statements.get(last), last, flow).entrySet()) {
        int target = exit.getKey() < 0 ? -1 : blockAt[exit.getKey()];
        edges.add(new Edge(i, target, exit.getValue(), false));
      }
      for (Flow.Handler handler : flow.handlers()) {
        if (handler.covers(last)) {
          String type = handler.source().type();
          String caught = type == null ? "all" : Descriptors.inWords(Descriptors.ofClass(type));
          edges.add(new Edge(i, blockAt[handler.target()], "catch " + caught, true));
        }
      }
    }
    edges.removeIf(edge -> edge.to() < 0);
    return new FlowGraph(method, blocks, List.copyOf(edges));
  }

  /** A block ends at an instruction that jumps or leaves, or that a label follows. */
  private static List<Block> blocks(List<Statement> statements, Flow flow) {
    BitSet ends = new BitSet();
    int previous = -1;
    for (int i = 0; i <= statements.size(); i++) {
      if (i < statements.size() && statements.get(i) instanceof Instruction instruction) {
        previous = i;
        ends.set(i, !instruction.opcode().continues() || !instruction.targets().isEmpty());
      } else if (previous >= 0 && (i == statements.size() || statements.get(i) instanceof Label)) {
        ends.set(previous);
      }
    }
    BitSet live = flow.reachableFrom(0);
    List<Block> blocks = new ArrayList<>();
    int start = 0;
    for (int last : ends.stream().toArray()) {
      StringBuilder name = new StringBuilder("B" + blocks.size());
      List<Statement> body = statements.subList(start, last + 1);
      for (Statement statement : body) {
        if (statement instanceof Label label) {
          name.append(' ').append(Syntax.name(label.name()));
        }
      }
      List<Instruction> instructions = Code.of(body).instructions();
      blocks.add(new Block(name.toString(), start, last + 1, instructions, live.get(last)));
      start = last + 1;
    }
    return List.copyOf(blocks);
  }

  /** Each statement that can come next, with the case in which it does. */
  private static Map<Integer, String> exits(Instruction last, int index, Flow flow) {
    Map<Integer, String> exits = new LinkedHashMap<>();
    List<String> targets = last.targets();
    for (int i = 0; i < targets.size(); i++) {
      String when = last.opcode().isConditional() ? "taken" : last.opcode().isJsr() ? "call" : "";
      if (last.operand() instanceof Operand.Cases cases) {
        when = i < cases.keys().size() ? cases.keys().get(i).toString() : "default";
      }
      exits.merge(flow.at(targets.get(i)), when, (old, more) -> old + ", " + more);
    }
    if (last.opcode().continues()) {
      String when =
          last.opcode().isConditional() ? "not taken" : last.opcode().isJsr() ? "after ret" : "";
      exits.merge(index + 1, when, (old, more) -> old + ", " + more);
    }
    return exits;
  }
}
