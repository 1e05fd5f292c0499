package tau.hotspot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.jasmin.build.Finisher;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Statement;
import tau.lower.TailCalls;
import tau.util.Lists;

/**
 * Gives each loop that was a recursion a single back edge, its latch. HotSpot takes a loop with
 * two, such as a function with a tail call in each branch of an {@code if}, for two nested loops,
 * and then cannot replace the branch with a conditional move. So {@code goto Start; ... goto Start}
 * becomes {@code goto Start_again; ... Start_again: goto Start}.
 */
public final class LoopLatches {
  private LoopLatches() {}

  /** Leaves each {@code while} and its {@code continue}s as the textbook has them. */
  public static List<ClassDef> run(List<ClassDef> classes) {
    return Lists.map(
        classes,
        type -> type.with(Lists.map(type.methods(), method -> withLatches(type.name(), method))));
  }

  /** Goes backwards, so that the first back edge that it meets is the loop's last. */
  private static MethodDef withLatches(String owner, MethodDef method) {
    List<Statement> code = new ArrayList<>(method.code().statements());
    Map<String, Integer> labels = method.code().labels();
    Set<String> latched = new HashSet<>();
    boolean changed = false;
    for (int i = code.size() - 1; i >= 0; i--) {
      if (!(code.get(i) instanceof Instruction jump)
          || !(jump.opcode() == Opcode.GOTO || jump.opcode().isConditional())
          || !jump.targets().get(0).startsWith(TailCalls.LABEL)
          || labels.getOrDefault(jump.targets().get(0), i) >= i) {
        continue;
      }
      String head = jump.targets().get(0);
      if (latched.contains(head)) {
        code.set(i, jump.withTargets(List.of(head + "_again")));
        changed = true;
      } else if (jump.opcode() == Opcode.GOTO) {
        latched.add(head);
        code.add(i, new Statement.Label(head + "_again", jump.span(), null));
      }
    }
    return changed ? Finisher.finish(owner, method.with(method.code().with(code))) : method;
  }
}
