package tau.jasmin.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Opcode;
import tau.jasmin.flow.Value.Kind;

/** An immutable operand stack. A long or double is one value that takes two slots. */
public final class OperandStack {
  static final OperandStack EMPTY = new OperandStack();

  private static final int MAX_SHOWN = 8;

  private final Value top;
  private final OperandStack below;
  private final int size;
  private final int slots;

  /** Popping the empty stack gives an unknown value, so that analysis goes on after a fault. */
  private OperandStack() {
    this.top = Value.of(Kind.UNKNOWN, Value.ENTRY);
    this.below = this;
    this.size = 0;
    this.slots = 0;
  }

  private OperandStack(Value top, OperandStack below) {
    this.top = top;
    this.below = below;
    this.size = below.size + 1;
    this.slots = below.slots + top.slots();
  }

  public Value top() {
    return top;
  }

  public int size() {
    return size;
  }

  public int slots() {
    return slots;
  }

  /** The top {@code count} values, or all if there are fewer, deepest first. */
  public List<Value> top(int count) {
    Value[] values = new Value[Math.min(count, size)];
    OperandStack rest = this;
    for (int i = values.length - 1; i >= 0; i--) {
      values[i] = rest.top;
      rest = rest.below;
    }
    return Arrays.asList(values);
  }

  /** Every value, deepest first. */
  public List<Value> values() {
    return top(size);
  }

  /** The types of the top few values, with the top last: {@code [int, String]}. */
  public String inWords() {
    return show(MAX_SHOWN, Value::inWords);
  }

  /** The names of at most {@code count} values from the top. */
  public String show(int count, Function<Value, String> name) {
    StringJoiner words = new StringJoiner(", ", size > count ? "[..., " : "[", "]");
    for (Value value : top(count)) {
      words.add(name.apply(value));
    }
    return words.toString();
  }

  OperandStack push(Value value) {
    return new OperandStack(value, this);
  }

  public OperandStack pop(int count) {
    OperandStack rest = this;
    for (int i = 0; i < count; i++) {
      rest = rest.below;
    }
    return rest;
  }

  /** Moves slots as a pop, dup or swap does. */
  OperandStack shuffle(Opcode opcode) {
    @Nullable Value[] taken = new Value[opcode.pops().length()];
    OperandStack result = this;
    for (int slot = taken.length; slot > 0; result = result.below) {
      slot -= result.top.slots();
      taken[Math.max(slot, 0)] = result.top;
    }
    for (int i = 0; i < opcode.pushes().length(); i++) {
      char letter = opcode.pushes().charAt(i);
      Value value = taken[letter - 'a'];
      result = value == null ? result : result.push(value);
    }
    return result;
  }

  OperandStack replace(Value old, Value value) {
    List<Value> values = values();
    int first = 0;
    while (first < size && !values.get(first).isLike(old)) {
      first++;
    }
    OperandStack result = pop(size - first);
    for (Value each : values.subList(first, size)) {
      result = result.push(each.isLike(old) ? value.from(each.origin()) : each);
    }
    return result;
  }

  /** What is known where two stacks meet: this one if it says it all, null if they do not fit. */
  @SuppressWarnings("ReferenceEquality") // What is shared or unchanged is the same object.
  @Nullable OperandStack merge(OperandStack other, Hierarchy hierarchy, int join) {
    if (size != other.size) {
      return null;
    }
    List<Value> merged = new ArrayList<>();
    boolean changed = false;
    OperandStack mine = this;
    for (OperandStack theirs = other; mine != theirs; theirs = theirs.below) {
      Value value = mine.top.merge(theirs.top, hierarchy, join);
      if (value.kind() == Kind.UNUSABLE) {
        return null;
      } else if (value.origin() != join && mine.top.origin() != theirs.top.origin()) {
        value = value.from(join);
      }
      changed |= value != mine.top;
      merged.add(value);
      mine = mine.below;
    }
    for (int i = merged.size() - 1; i >= 0; i--) {
      mine = mine.push(merged.get(i));
    }
    return changed ? mine : this;
  }
}
