package tau.workbench.check;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.jasmin.build.Finisher;
import tau.jasmin.code.Capacity;
import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Catch;
import tau.jasmin.code.Code.Variable;
import tau.jasmin.code.CodeLayout;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Form;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.jasmin.code.Statement.Line;
import tau.jasmin.flow.Flow;
import tau.jasmin.print.Syntax;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.read.TextEdits;

/** What the JVM demands of a method's code even where it never runs (sections 4.7.3 and 4.9.1). */
final class CodeRules {

  private final CheckContext context;
  private final MethodDef method;
  private final Code code;
  private final Flow flow;
  private final CodeLayout layout;

  /** The index of the last instruction; a label after it marks the end of the code. */
  private final int last;

  private CodeRules(CheckContext context, MethodDef method) {
    this.context = context;
    this.method = method;
    this.code = method.code();
    this.flow = new Flow(code);
    this.layout = CodeLayout.shortest(code.statements());
    int index = code.statements().size() - 1;
    while (index >= 0 && !isCode(code.statements().get(index))) {
      index--;
    }
    this.last = index;
  }

  private static boolean isCode(Statement statement) {
    return statement instanceof Instruction || statement instanceof Statement.Gap;
  }

  /** Gives whether the method is small enough to be worth following. */
  static boolean check(CheckContext context, MethodDef method) {
    CodeRules rules = new CodeRules(context, method);
    if (!rules.checkSize()) {
      return false;
    }
    LimitRules.checkLocals(context, method);
    rules.checkInstructions();
    method.code().catches().forEach(rules::checkCatch);
    method.code().variables().forEach(rules::checkVariable);

    return true;
  }

  private boolean checkSize() {
    int longest = Capacity.codeBytes(method);
    String allowed = " bytes of code, and the JVM allows " + Capacity.CODE_BYTES;
    if (layout.size() > Capacity.CODE_BYTES) {
      context.report(
          method.span(),
          "this method takes " + layout.size() + allowed,
          "split it into several methods");
    } else if (longest > Capacity.CODE_BYTES) {
      context.report(
          Diagnostic.warning(method.span(), "this method may take up to " + longest + allowed));
    }
    return layout.size() <= Capacity.CODE_BYTES;
  }

  private void checkInstructions() {
    Set<Integer> reported = new HashSet<>();
    CodeLayout longest = CodeLayout.longest(code.statements());
    for (int i = 0; i < code.statements().size(); i++) {
      Statement statement = code.statements().get(i);
      if (statement instanceof Instruction instruction) {
        for (int target : flow.jumps(i)) {
          if (target > last && reported.add(target)) {
            reportLabelAtEnd(target, instruction.span());
          } else if (!longest.reaches(i, target)
              && instruction.opcode().form() == Form.LABEL
              && !instruction.opcode().mnemonic().endsWith("_w")) {
            reportLongJump(instruction, i, target);
          }
        }
        if (instruction.opcode().isJsr() && i == last) {
          context.report(
              instruction.span(),
              "this `jsr` has no instruction after it to return to",
              "the JVM demands one, even if it never runs");
        } else if (instruction.opcode().isCall()) {
          checkCall(instruction, instruction.member());
        }
      } else if (statement instanceof Line line && i > last && reported.add(-1)) {
        context.report(
            line.span(),
            "no instruction follows this `.line`",
            "remove it; the JVM refuses a line number past the end of the code");
      }
    }
  }

  private void reportLabelAtEnd(int target, Span use) {
    Label label = (Label) code.statements().get(target);
    String ending = method.descriptor().endsWith(")V") ? "`return`" : "`nop` or a return";
    context.report(
        Diagnostic.error(label.span(), "no instruction follows the label `" + label.name() + "`")
            .label(use, "this leads there")
            .note("The JVM demands one, even if the jump can never be taken.")
            .hint("put " + ending + " after the label, or leave out a jump that follows a return"));
  }

  private void reportLongJump(Instruction jump, int from, int to) {
    Opcode opcode = jump.opcode();
    int bytes = Math.abs(layout.offset(to) - layout.offset(from));
    String limit = bytes + " bytes, and " + CodePhrases.code(opcode) + " reaches only 32767";
    Diagnostic fault =
        layout.reaches(from, to)
            ? Diagnostic.warning(
                jump.span(), "this jump may be too long: it spans at least " + limit)
            : Diagnostic.error(jump.span(), "this jump spans " + limit);
    String hint =
        opcode.isConditional()
            ? "jump over a `goto_w` with " + CodePhrases.code(opcode.negated())
            : "use `" + opcode.mnemonic() + "_w`";
    context.report(fault.hint(hint));
  }

  private void checkCall(Instruction call, Member callee) {
    boolean special = call.opcode() == Opcode.INVOKESPECIAL;
    boolean constructor = callee.name().equals("<init>");
    int slots =
        Descriptors.parameterSlots(callee.descriptor())
            + (call.opcode() == Opcode.INVOKESTATIC ? 0 : 1);
    if (callee.name().equals("<clinit>")) {
      context.report(
          call.span(),
          "`<clinit>` cannot be called",
          "the JVM runs it by itself, before the class is first used");
    } else if (slots > Capacity.ARGUMENT_SLOTS) {
      context.report(call.span(), "the arguments take " + slots + " slots, and the JVM allows 255");
    } else if (constructor && !special) {
      String message = "a constructor cannot be called by " + CodePhrases.code(call.opcode());
      String right = Syntax.of(new Instruction(Opcode.INVOKESPECIAL, callee, call.span()));
      Diagnostic fault = Diagnostic.error(call.span(), message).hint("use `invokespecial`");
      context.report(fault.fix(TextEdits.replace(call.span(), right)));
    } else if (constructor && !callee.descriptor().endsWith(")V")) {
      context.report(
          call.span(),
          "a constructor returns void",
          "end its descriptor with `)V`; `dup` before the call keeps the object");
    } else if (!constructor
        && special
        && !context.subtyping().isSubclass(context.name(), callee.owner())
        && context.subtyping().reachesObject(context.name())) {
      context.report(
          call.span(),
          "`invokespecial` calls only constructors, and methods of this class or a superclass",
          "use `invokevirtual`");
    }
  }

  private void checkCatch(Catch handler) {
    int from = flow.at(handler.from());
    int to = flow.at(handler.to());
    if (from >= 0 && to >= 0 && from > to && layout.offset(from) > layout.offset(to)) {
      String hint = "write `from " + handler.to() + " to " + handler.from() + "`";
      context.report(handler.span(), backwards(handler.from(), handler.to()), hint);
    } else if (from >= 0
        && to >= 0
        && (from >= to || !Lists.any(code.statements().subList(from, to), CodeRules::isCode))) {
      context.report(
          handler.span(),
          "this range holds no instruction",
          "it ends just before its `to` label; leave the `.catch` out if there is nothing to guard");
    }
    int target = flow.at(handler.handler());
    if (target > last) {
      reportLabelAtEnd(target, handler.span());
    } else if (target >= 0 && layout.offset(target) == 0) {
      context.report(
          handler.span(),
          "a handler cannot be the first instruction of its method",
          "put it after the code that it guards");
    }
    if (handler.type() != null
        && !context
            .subtyping()
            .isAssignable(Descriptors.ofClass(handler.type()), Descriptors.THROWABLE)) {
      context.report(
          handler.span(),
          "`" + handler.type() + "` is not a Throwable, so it cannot be caught",
          "`.catch all` catches everything");
    }
  }

  private void checkVariable(Variable variable) {
    int needed = variable.slot() + Descriptors.slots(variable.descriptor());
    int from = variable.from() == null ? 0 : flow.at(variable.from());
    int to = variable.to() == null ? code.statements().size() : flow.at(variable.to());
    if (needed > code.locals().slots() && needed > Finisher.localsNeeded(method)) {
      String stated = LimitRules.stated("locals", code.locals());
      String message = "this names local " + (needed - 1) + ", but " + stated;
      context.report(variable.span(), message, "write `.limit locals " + needed + "`");
    } else if (from > last) {
      reportLabelAtEnd(from, variable.span());
    } else if (from >= 0 && to >= 0 && layout.offset(from) > layout.offset(to)) {
      context.report(variable.span(), backwards(variable.from(), variable.to()));
    }
  }

  private static String backwards(@Nullable String from, @Nullable String to) {
    return "this range runs backwards: `" + from + "` comes after `" + to + "`";
  }
}
