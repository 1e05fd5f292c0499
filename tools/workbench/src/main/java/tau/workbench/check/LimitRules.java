package tau.workbench.check;

import static java.util.Objects.requireNonNull;

import tau.jasmin.build.Finisher;
import tau.jasmin.code.Code.Limit;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.flow.OperandStack;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Wording;
import tau.util.Lists;
import tau.workbench.read.TextEdits;

/** The stack and the locals must stay within their {@code .limit}s. */
final class LimitRules {
  private LimitRules() {}

  static String stated(String what, Limit limit) {
    return limit.span().isUsers()
        ? "`.limit " + what + "` is " + limit.slots()
        : "there is no `.limit " + what + "`, which makes it 1";
  }

  /** Sets {@code .limit stack} or {@code .limit locals}. */
  static Fix set(MethodDef method, String what, int slots) {
    Limit limit = what.equals("stack") ? method.code().stack() : method.code().locals();
    String line = ".limit " + what + " " + slots;
    return limit.span().isUsers()
        ? TextEdits.replace(limit.span(), line)
        : TextEdits.lineAfter(method.span(), "    " + line);
  }

  static void checkLocals(CheckContext context, MethodDef method) {
    Limit limit = method.code().locals();
    int needed = Finisher.localsNeeded(method);
    if (needed <= limit.slots()) {
      return;
    }
    Diagnostic fault =
        (method.argumentSlots() > limit.slots() ? tooManyArguments(method) : tooHighSlot(method))
            .note("Locals are numbered from 0, and a long or double takes two.")
            .hint("write `.limit locals " + needed + "`");
    context.report(fault.fix(set(method, "locals", needed)));
  }

  private static Diagnostic tooManyArguments(MethodDef method) {
    Limit limit = method.code().locals();
    String who = method.isStatic() ? "the arguments" : "`this` and the arguments";
    String taken = Wording.count(method.argumentSlots(), "local");
    String message = who + " take " + taken + ", but " + stated("locals", limit);
    return limit.span().isUsers()
        ? Diagnostic.error(limit.span(), message)
            .label(method.span(), "they arrive in the first locals")
        : Diagnostic.error(method.span(), message);
  }

  private static Diagnostic tooHighSlot(MethodDef method) {
    Limit limit = method.code().locals();
    Instruction first =
        Lists.filter(method.code().instructions(), each -> each.slotsNeeded() > limit.slots())
            .get(0);
    String slots =
        first.slotsNeeded() - first.slot() == 2
            ? "locals " + first.slot() + " and " + (first.slot() + 1)
            : "local " + first.slot();
    return Diagnostic.error(first.span(), "this uses " + slots + ", but " + stated("locals", limit))
        .label(limit.span(), "");
  }

  /** Explains why the instruction at {@code index} takes the stack past its limit. */
  static Diagnostic overflow(CheckContext context, MethodPaths paths, int index) {
    MethodDef method = paths.method();
    Limit limit = method.code().stack();
    OperandStack stack = requireNonNull(paths.frames().after(index)).stack();
    Diagnostic leftover = Leftovers.explain(context, paths, index);
    if (leftover != null) {
      return leftover;
    }
    String grows = "the stack grows to " + Wording.count(stack.slots(), "slot") + " here, but ";
    Diagnostic fault =
        Diagnostic.error(paths.span(index), grows + stated("stack", limit)).label(limit.span(), "");
    fault = paths.withStack(fault, stack);
    fault = stack.slots() > stack.size() ? fault.note("A long or double takes two slots.") : fault;
    int needed = paths.frames().maxStack();
    return fault
        .hint("write `.limit stack " + needed + "`, the most that this method needs")
        .fix(set(method, "stack", needed));
  }
}
