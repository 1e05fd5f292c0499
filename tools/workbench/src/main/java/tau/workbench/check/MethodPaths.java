package tau.workbench.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.jasmin.flow.Flow;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.Frames;
import tau.jasmin.flow.OperandStack;
import tau.jasmin.flow.Value;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;

/** A method with its frames, which can point at where a value or a path comes from. */
final class MethodPaths {
  private static final int MAX_POINTED_AT = 5;

  private final MethodDef method;
  private final List<Statement> statements;
  private final Frames frames;
  private final Map<Integer, List<Integer>> predecessors = new HashMap<>();

  MethodPaths(CheckContext context, MethodDef method) {
    this(context, method, Map.of());
  }

  MethodPaths(CheckContext context, MethodDef method, Map<Integer, FrameState> stackMap) {
    this.method = method;
    this.statements = method.code().statements();
    this.frames = Frames.of(context.name(), method, context.subtyping(), stackMap);
  }

  MethodDef method() {
    return method;
  }

  Frames frames() {
    return frames;
  }

  Flow flow() {
    return frames.flow();
  }

  /** The number of statements. */
  int size() {
    return statements.size();
  }

  @Nullable Instruction instruction(int index) {
    boolean inside = index >= 0 && index < statements.size();
    return inside && statements.get(index) instanceof Instruction found ? found : null;
  }

  /** The place of a statement or, where it has none, of the nearest before it that has. */
  Span span(int index) {
    for (int i = Math.min(index, statements.size() - 1); i >= 0; i--) {
      if (statements.get(i) instanceof Instruction instruction) {
        return instruction.span();
      } else if (statements.get(i) instanceof Label label) {
        return label.span();
      }
    }
    return method.span();
  }

  /** The statements that run and lead to one; {@link Value#ENTRY} leads to the first. */
  List<Integer> predecessors(int index) {
    if (predecessors.isEmpty()) {
      predecessors.put(0, new ArrayList<>(List.of(Value.ENTRY)));
      for (int i = 0; i < statements.size(); i++) {
        for (int next :
            frames.before(i) == null ? List.<Integer>of() : frames.flow().successors(i)) {
          predecessors.computeIfAbsent(next, key -> new ArrayList<>()).add(i);
        }
      }
    }
    return predecessors.getOrDefault(index, List.of());
  }

  /**
   * Puts the stack before the notes of a message, and points at the line that pushed each value.
   */
  Diagnostic withStack(Diagnostic fault, OperandStack stack) {
    if (stack.size() == 0) {
      return fault;
    }
    List<String> notes = new ArrayList<>(fault.notes());
    notes.add(0, "The stack here, with its top last: " + stack.inWords());
    List<Diagnostic.Label> labels = withOrigins(fault, stack.top(MAX_POINTED_AT)).labels();
    return new Diagnostic(
        fault.severity(), fault.span(), fault.message(), labels, notes, fault.fixes());
  }

  Diagnostic withOrigins(Diagnostic fault, List<Value> values) {
    Diagnostic result = fault;
    for (Value value : values) {
      Span span = span(value.origin());
      String comes = instruction(value.origin()) != null ? " is pushed here" : " arrives here";
      if (!span.equals(fault.span()) && !Lists.any(result.labels(), it -> it.span().equals(span))) {
        result = result.label(span, CodePhrases.value(value) + comes);
      }
    }
    return result;
  }
}
