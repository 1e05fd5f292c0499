package tau.explorer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Statement;
import tau.jasmin.graph.FlowGraph;
import tau.source.Span;
import tau.util.Lists;

/** Jasmin text, with the row of each instruction and the control-flow graph of each method. */
record Bytecode(
    String title, Sheet.SheetText sheet, List<MethodGraph> methods, List<Finding> findings) {
  /**
   * An instruction: its row in the Jasmin, and its place in the source. Null stands for nothing to
   * say, and keeps the page small.
   *
   * @param effect on the stack, if the mnemonic alone does not tell
   * @param takes how many operands a call hands over
   * @param leaves whether it is a return or a goto
   */
  record PlacedInstruction(
      int row,
      int start,
      int end,
      @Nullable String effect,
      @Nullable Integer takes,
      @Nullable Boolean returns,
      @Nullable Boolean leaves) {}

  record BlockRows(String name, List<Integer> rows, boolean reachable) {}

  /** It has no blocks if some of it could not be read. */
  record MethodGraph(
      String owner,
      String name,
      String descriptor,
      List<PlacedInstruction> instructions,
      List<BlockRows> blocks,
      List<FlowGraph.Edge> edges) {}

  /** Where the statements of a program's methods are in its Jasmin. */
  interface RowIndex {
    int of(ClassDef owner, MethodDef method, int index);
  }

  /** {@code origins} gives the source of each statement of a method. */
  static List<MethodGraph> methods(
      List<ClassDef> classes,
      RowIndex rows,
      Function<MethodDef, List<Span>> origins,
      Sheet source) {
    List<MethodGraph> methods = new ArrayList<>();
    for (ClassDef type : classes) {
      for (MethodDef def : type.methods()) {
        if (def.code().hasInstructions()) {
          methods.add(method(type, def, i -> rows.of(type, def, i), origins.apply(def), source));
        }
      }
    }
    return methods;
  }

  private static MethodGraph method(
      ClassDef type, MethodDef def, IntUnaryOperator rows, List<Span> origins, Sheet source) {
    List<Statement> statements = def.code().statements();
    List<PlacedInstruction> placed = new ArrayList<>();
    for (int i = 0; i < statements.size(); i++) {
      if (statements.get(i) instanceof Instruction each) {
        placed.add(place(each, rows.applyAsInt(i), origins.get(i), source));
      }
    }
    FlowGraph graph =
        Lists.any(statements, Statement.Gap.class::isInstance)
            ? new FlowGraph(def, List.of(), List.of())
            : FlowGraph.of(def);
    List<BlockRows> blocks = new ArrayList<>();
    for (var block : graph.blocks()) {
      IntStream instructions =
          IntStream.range(block.start(), block.end())
              .filter(i -> statements.get(i) instanceof Instruction);
      blocks.add(
          new BlockRows(block.name(), instructions.map(rows).boxed().toList(), block.reachable()));
    }
    return new MethodGraph(
        type.name(), def.name(), def.descriptor(), placed, blocks, graph.edges());
  }

  private static PlacedInstruction place(
      Instruction instruction, int row, Span span, Sheet source) {
    Opcode opcode = instruction.opcode();
    return new PlacedInstruction(
        row,
        source.start(span),
        source.end(span),
        effect(instruction),
        opcode.isCall() ? instruction.takes().size() : null,
        opcode.isReturn() ? true : null,
        (opcode.isReturn() || opcode.isGoto()) ? true : null);
  }

  private static @Nullable String effect(Instruction instruction) {
    if (!(instruction.operand() instanceof Operand.Member)
        && !instruction.opcode().pushes().equals("*")) {
      return null;
    }
    String taken = Lists.join(", ", instruction.takes(), Descriptors::inWords);
    String given = instruction.gives().equals("V") ? "" : Descriptors.inWords(instruction.gives());
    return (taken + " → " + given).strip();
  }
}
