package tau.workbench.check;

import java.util.HashMap;
import java.util.Map;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.Frames;
import tau.jasmin.flow.Value;
import tau.jasmin.flow.Value.Kind;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;

/** A subroutine may not call itself, and returns by one {@code ret} (section 4.10.2.5). */
final class SubroutineRules {
  private SubroutineRules() {}

  static void check(CheckContext context, MethodPaths paths) {
    Frames frames = paths.frames();
    Map<Integer, Span> returns = new HashMap<>();
    for (int i = 0; i < paths.size(); i++) {
      Instruction instruction = paths.instruction(i);
      FrameState frame = frames.before(i);
      if (instruction == null || frame == null) {
        continue;
      }
      if (instruction.opcode().isJsr()
          && Lists.any(
              paths.flow().jumps(i),
              to -> frame.subroutines().contains(paths.flow().instructionFrom(to)))) {
        context.report(
            instruction.span(),
            "this subroutine is called from inside itself",
            "only a method can be recursive; leave a subroutine with `ret`");
      }
      Value address =
          instruction.opcode() == Opcode.RET ? frame.locals().get(instruction.slot()) : null;
      if (address == null || address.kind() != Kind.RETURN_ADDRESS) {
        continue;
      }
      Span other = returns.putIfAbsent(address.site(), instruction.span());
      if (!frame.subroutines().contains(address.site())) {
        context.report(
            Diagnostic.error(
                    instruction.span(), "this `ret` can be reached from outside its subroutine")
                .label(paths.span(address.site()), "the subroutine"));
      } else if (other != null) {
        context.report(
            Diagnostic.error(instruction.span(), "a subroutine may have only one `ret`")
                .label(other, "this is the other")
                .hint("jump to that one"));
      }
    }
  }
}
