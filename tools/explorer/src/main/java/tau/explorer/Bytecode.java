package tau.explorer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Statement;
import tau.jasmin.graph.FlowGraph;
import tau.source.Span;

/** Jasmin text, with the row of each instruction and the control-flow graph of each method. */
record Bytecode(boolean optimised, Sheet.Text sheet, List<Method> methods) {
  /**
   * An instruction: its row in the Jasmin, and its place in the source.
   *
   * @param effect on the stack, if the mnemonic alone does not tell
   */
  record Placed(int row, int start, int end, @Nullable String effect) {}

  record Block(String name, List<Integer> rows, boolean reachable) {}

  /** It has no blocks if some of it could not be read. */
  record Method(
      String owner,
      String name,
      String descriptor,
      List<Placed> instructions,
      List<Block> blocks,
      List<FlowGraph.Edge> edges) {}

  /** Where the statements of a program's methods are in its Jasmin. */
  interface Rows {
    int of(ClassDef owner, MethodDef method, int index);
  }

  static List<Method> methods(List<ClassDef> classes, Rows rows, Sheet source) {
    List<Method> methods = new ArrayList<>();
    for (ClassDef type : classes) {
      for (MethodDef method : type.methods()) {
        if (method.code().hasInstructions()) {
          methods.add(method(type, method, index -> rows.of(type, method, index), source));
        }
      }
    }
    return methods;
  }

  private static Method method(ClassDef type, MethodDef def, IntUnaryOperator rows, Sheet source) {
    List<Statement> statements = def.code().statements();
    List<Placed> placed = new ArrayList<>();
    // A method that the compiler made up has no lines, and only borrows a span for its messages.
    boolean written = statements.stream().anyMatch(Statement.Line.class::isInstance);
    for (int i = 0; i < statements.size(); i++) {
      if (statements.get(i) instanceof Instruction each) {
        Span span = written ? origin(each, def) : Span.NONE;
        placed.add(
            new Placed(rows.applyAsInt(i), source.start(span), source.end(span), effect(each)));
      }
    }
    FlowGraph graph =
        statements.stream().anyMatch(Statement.Gap.class::isInstance)
            ? new FlowGraph(def, List.of(), List.of())
            : FlowGraph.of(def);
    List<Block> blocks = new ArrayList<>();
    for (FlowGraph.Block block : graph.blocks()) {
      IntStream instructions =
          IntStream.range(block.start(), block.end())
              .filter(i -> statements.get(i) instanceof Instruction);
      blocks.add(
          new Block(block.name(), instructions.map(rows).boxed().toList(), block.reachable()));
    }
    return new Method(type.name(), def.name(), def.descriptor(), placed, blocks, graph.edges());
  }

  /** The return that ends a function belongs to no expression, but to the function. */
  private static Span origin(Instruction instruction, MethodDef method) {
    boolean ends = instruction.opcode().isReturn() && !instruction.span().isUsers();
    return ends ? method.span() : instruction.span();
  }

  private static @Nullable String effect(Instruction instruction) {
    if (!(instruction.operand() instanceof Operand.Member)
        && !instruction.opcode().pushes().equals("*")) {
      return null;
    }
    List<String> taken = instruction.takes().stream().map(Descriptors::inWords).toList();
    String given = instruction.gives().equals("V") ? "" : Descriptors.inWords(instruction.gives());
    return (String.join(", ", taken) + " → " + given).strip();
  }
}
