import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A method that is being written: its lines, its slots, and the types on its stack. */
final class Code {
  private final List<String> lines = new ArrayList<>();
  private final List<Type> stack = new ArrayList<>();
  private final Map<Binding, Integer> slots = new HashMap<>();
  private int labels, nextSlot, maxSlots, maxDepth;

  /** Appends an instruction that pops so many values, whatever their size, and pushes none. */
  void emit(String instruction, int pops) {
    lines.add(instruction);
    pop(pops);
  }

  /** Appends an instruction that pops so many values, and pushes one. */
  void emit(String instruction, int pops, Type pushed) {
    lines.add(instruction);
    assume(pops, pushed);
  }

  /** Notes a change of the stack that needs no instruction. */
  void assume(int pops, Type pushed) {
    pop(pops);
    stack.add(pushed);
    maxDepth = Math.max(maxDepth, stack.stream().mapToInt(Jvm::size).sum());
  }

  private void pop(int count) {
    stack.subList(stack.size() - count, stack.size()).clear();
  }

  String newLabel(String name) {
    return name + ++labels;
  }

  void place(String label) {
    lines.add(label + ":");
  }

  /** Gives a variable the first free slot, or the first two. */
  void allocate(Binding variable) {
    slots.put(variable, nextSlot);
    nextSlot += Jvm.size(variable.type);
    maxSlots = Math.max(maxSlots, nextSlot);
  }

  /** Ends the scope of the variable that was allocated last. */
  void free(Binding variable) {
    nextSlot = slots.remove(variable);
  }

  void load(Binding variable) {
    emit(Jvm.prefix(variable.type) + "load " + slots.get(variable), 0, variable.type);
  }

  void store(Binding variable) {
    emit(Jvm.prefix(variable.type) + "store " + slots.get(variable), 1);
  }

  String method(String header) {
    StringBuilder body = new StringBuilder();
    for (String line : lines) body.append(line.endsWith(":") ? "" : "    ").append(line + "\n");
    return """

        .method %s
            .limit locals %s
            .limit stack %s
        %s.end method
        """.formatted(header, maxSlots, maxDepth, body);
  }
}
