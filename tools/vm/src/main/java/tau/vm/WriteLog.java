package tau.vm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import tau.jasmin.code.Opcode;

/** Finds what each instruction writes to the heap, by copying the cells in its reach beforehand. */
final class WriteLog {
  /** A library may change what it was given earlier, so the latest few such objects are watched. */
  private static final int MAX_LENT = 16;

  private final Deque<Object> lent = new ArrayDeque<>();
  private final List<CellRange> copies = new ArrayList<>();
  private Heap heap;

  WriteLog(SourceTypes types) {
    this.heap = new Heap(types);
  }

  /** Comes before the instruction that a call is about to execute, unless that calls a library. */
  void beforeInstruction(CallFrame call) {
    Opcode opcode = call.site().instruction().opcode();
    boolean storesItem =
        opcode.code() >= Opcode.IASTORE.code() && opcode.code() <= Opcode.SASTORE.code();
    if (storesItem || opcode == Opcode.PUTFIELD) {
      List<Datum> operands = call.operands();
      Object target = operands.get(0).value();
      int index = storesItem && operands.get(1).value() instanceof Integer given ? given : 0;
      if (target != null && index >= 0 && index < Heap.MAX_CELLS) {
        copies.add(CellRange.of(target, index, storesItem ? index + 1 : Heap.MAX_CELLS));
      }
    }
  }

  /** Comes before a library is called with some operands, or goes on after calling back. */
  @SuppressWarnings("ReferenceEquality") // An object's equals may be the program's own.
  void beforeLibrary(List<Datum> operands) {
    for (Datum operand : operands) {
      Object object = operand.value();
      if (object != null && operand.hasCells() && Instance.of(object) == null) {
        lent.removeIf(each -> each == object);
        lent.addFirst(object);
      }
    }
    while (lent.size() > MAX_LENT) {
      lent.removeLast();
    }
    lent.forEach(object -> copies.add(CellRange.of(object, 0, Heap.MAX_CELLS)));
  }

  /** The heap as it is now: the same one as before, unless something has changed. */
  Heap current() {
    copies.removeIf(copy -> !copy.isOutdated());
    if (!copies.isEmpty()) {
      heap = heap.advance(List.copyOf(copies));
      copies.clear();
    }
    return heap;
  }
}
