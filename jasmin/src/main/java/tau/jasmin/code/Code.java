package tau.jasmin.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Statement.Label;
import tau.source.Span;

/**
 * The body of a method; that of an abstract or native one has no statements.
 *
 * @param end the place of {@code .end method}
 */
public record Code(
    Limit stack,
    Limit locals,
    List<Statement> statements,
    List<Catch> catches,
    List<Variable> variables,
    Span end) {
  /** A {@code .limit}. */
  public record Limit(int slots, Span span) {
    /** What Jasmin assumes where there is none. */
    public static final Limit MISSING = new Limit(1, Span.NONE);
  }

  /** A {@code .catch}; the type of {@code .catch all} is null. */
  public record Catch(@Nullable String type, String from, String to, String handler, Span span) {}

  /** A {@code .var}; without labels it covers the whole method. */
  public record Variable(
      int slot,
      String name,
      String descriptor,
      @Nullable String from,
      @Nullable String to,
      Span span) {}

  /** Statements alone, with the limits yet to be worked out. */
  public static Code of(List<Statement> statements) {
    return new Code(Limit.MISSING, Limit.MISSING, statements, List.of(), List.of(), Span.NONE);
  }

  public Code withLimits(Limit newStack, Limit newLocals) {
    return new Code(newStack, newLocals, statements, catches, variables, end);
  }

  public Code with(List<Statement> others) {
    return new Code(stack, locals, others, catches, variables, end);
  }

  /** The index of each label among the statements. */
  public Map<String, Integer> labels() {
    Map<String, Integer> labels = new HashMap<>();
    for (int i = 0; i < statements.size(); i++) {
      if (statements.get(i) instanceof Label label) {
        labels.putIfAbsent(label.name(), i);
      }
    }
    return labels;
  }

  public List<Instruction> instructions() {
    List<Instruction> instructions = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement instanceof Instruction instruction) {
        instructions.add(instruction);
      }
    }
    return instructions;
  }

  /** Whether it has any jump, switch or handler. */
  public boolean jumps() {
    return !catches.isEmpty()
        || instructions().stream().anyMatch(each -> !each.targets().isEmpty());
  }

  public boolean hasInstructions() {
    for (Statement statement : statements) {
      if (statement instanceof Instruction) {
        return true;
      }
    }
    return false;
  }
}
