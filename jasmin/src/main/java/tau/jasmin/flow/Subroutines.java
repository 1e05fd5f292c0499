package tau.jasmin.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Statement;

/** The subroutines of a method: who calls each with jsr, and what comes back with ret. */
final class Subroutines {
  private final List<Statement> statements;
  private final Flow flow;
  private final Map<Integer, Subroutine> byEntry = new HashMap<>();

  private record Subroutine(List<Integer> calls, BitSet returns, BitSet slotsUsed) {}

  Subroutines(List<Statement> statements, Flow flow) {
    this.statements = statements;
    this.flow = flow;
    for (int i = 0; i < statements.size(); i++) {
      if (statements.get(i) instanceof Instruction call && call.opcode().isJsr()) {
        for (int entry : flow.jumps(i)) {
          at(entry).calls().add(i);
        }
      }
    }
  }

  private Subroutine at(int entry) {
    return byEntry.computeIfAbsent(
        entry, key -> new Subroutine(new ArrayList<>(), new BitSet(), new BitSet()));
  }

  /** Notes that a ret leaves a subroutine, and gives the calls that it goes back to. */
  List<Integer> returnsAt(int ret, int entry) {
    Subroutine subroutine = at(entry);
    if (!subroutine.returns().get(ret)) {
      subroutine.returns().set(ret);
      for (int index : flow.reachableFrom(entry).stream().toArray()) {
        if (statements.get(index) instanceof Instruction instruction && instruction.slot() >= 0) {
          subroutine.slotsUsed().set(instruction.slot(), instruction.slotsNeeded());
        }
      }
    }
    return subroutine.calls();
  }

  /** The rets found so far that leave a subroutine. */
  BitSet returns(int entry) {
    return at(entry).returns();
  }

  /** After a call, the locals that the subroutine left alone are as its caller had them. */
  Frame back(int entry, Frame caller, Frame atRet) {
    Locals locals = caller.locals();
    for (int slot : at(entry).slotsUsed().stream().toArray()) {
      Value value = atRet.locals().get(slot);
      locals = value == null ? locals.set(slot, null) : locals.store(slot, value);
    }
    return new Frame(atRet.stack(), locals, atRet.constructing());
  }
}
