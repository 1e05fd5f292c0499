package tau.jasmin.code;

import java.util.List;

/** What an instruction works on, besides the stack. */
public sealed interface Operand {
  Operand NONE = new None();

  record None() implements Operand {}

  /** Of a load, a store or ret, short forms included. */
  record Local(int slot) implements Operand {}

  record Increment(int slot, int amount) implements Operand {}

  /** An Integer, Long, Float, Double or String; also of {@code iconst_1} and its like. */
  record Constant(Object value) implements Operand {}

  record Target(String label) implements Operand {}

  /** {@code java/lang/String}, or an array such as {@code [I}; also of an ldc of a class. */
  record ClassName(String name) implements Operand {}

  /** Of newarray and multianewarray: the array's own descriptor, and how many lengths to pop. */
  record NewArray(String descriptor, int dimensions) implements Operand {}

  /** A field or a method. */
  record Member(String owner, String name, String descriptor) implements Operand {}

  /** The key at each position leads to the label at that position. */
  record Cases(List<Integer> keys, List<String> labels, String otherwise) implements Operand {}
}
