package tau.workbench.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Statement.Line;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.OperandStack;
import tau.jasmin.flow.Value;
import tau.jasmin.flow.Value.Kind;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.source.Wording;
import tau.util.Lists;

/**
 * Words a fault of the stack, with a hint at its usual cause. Exact repairs are {@link Repairs}.
 */
record StackAdvice(CheckContext context, MethodPaths paths) {

  private static Diagnostic needs(Instruction instruction, String what) {
    return Diagnostic.error(instruction.span(), CodePhrases.name(instruction) + " needs " + what);
  }

  private static String listed(List<String> wanted) {
    if (wanted.size() == 2
        && wanted.get(0).equals(wanted.get(1))
        && wanted.get(0).matches("[IJFD]")) {
      return "two " + Descriptors.inWords(wanted.get(0)) + "s";
    }
    return wanted.size() > 5
        ? wanted.size() + " values"
        : Wording.list(Lists.map(wanted, CodePhrases::type), "and");
  }

  Diagnostic tooFew(Instruction instruction, int index, List<String> wanted, OperandStack stack) {
    String holds =
        stack.size() == 0 ? "is empty" : "holds only " + Wording.count(stack.size(), "value");
    Diagnostic fault = needs(instruction, listed(wanted) + ", but the stack " + holds);
    Diagnostic explained = whereItWent(fault, index);
    if (explained != null) {
      return explained;
    } else if (instruction.hasReceiver()
        && stack.size() == wanted.size() - 1
        && !(stack.size() > 0 && stack.values().get(0).type().equals(wanted.get(0)))) {
      return fault.hint(pushReceiver(instruction));
    }
    return fault.hint(
        "push what is missing first; an instruction uses up the values that it takes");
  }

  Diagnostic tooFewSlots(Instruction instruction, int index, OperandStack stack) {
    String holds = stack.size() == 0 ? "is empty" : "holds only " + stack.slots();
    String slots = Wording.count(instruction.opcode().pops().length(), "slot");
    Diagnostic fault = needs(instruction, slots + ", but the stack " + holds);
    Diagnostic explained = whereItWent(fault, index);
    return explained != null ? explained : fault;
  }

  /** Blames the instruction just before, where it is one that people expect a value from. */
  private @Nullable Diagnostic whereItWent(Diagnostic fault, int index) {
    int at = index - 1;
    while (at >= 0 && paths.method().code().statements().get(at) instanceof Line) {
      at--;
    }
    Instruction previous = paths.instruction(at);
    FrameState before = previous == null ? null : paths.frames().before(at);
    if (previous == null || before == null) {
      return null;
    } else if (previous.callsConstructor()) {
      Value object = before.stack().pop(previous.takes().size() - 1).top();
      return object.site() == Value.ENTRY
          ? fault.label(previous.span(), "this used up `this`").hint("push it again with `aload_0`")
          : fault
              .label(paths.span(object.site()), "the object is made here")
              .label(previous.span(), "its constructor uses it up")
              .hint("put `dup` after `new`, to keep a copy");
    } else if (previous.opcode().isCall()
        && previous.gives().equals("V")
        && before.stack().size() == previous.takes().size()) {
      return fault.label(previous.span(), "this returns nothing, as its descriptor ends in `V`");
    } else if (previous.opcode().isStore() || previous.opcode().isConditional()) {
      return fault
          .label(previous.span(), "this pops what it works on")
          .hint("load the value again, or `dup` it beforehand");
    }
    return null;
  }

  private String pushReceiver(Instruction instruction) {
    String owner = instruction.member().owner();
    String when =
        instruction.takes().size() == 1
            ? "first"
            : instruction.opcode().isCall() ? "before the arguments" : "before the value";
    if (owner.equals("java/io/PrintStream")) {
      return "put `getstatic java/lang/System/out Ljava/io/PrintStream;` " + when;
    }
    boolean own =
        context.subtyping().isSubclass(context.name(), owner) && !paths.method().isStatic();
    return "push the object " + when + (own ? "; for `this`, that is `aload_0`" : "");
  }

  Diagnostic split(Instruction instruction, Value value) {
    Opcode opcode = instruction.opcode();
    String hint =
        switch (opcode) {
          case POP -> "use `pop2`";
          case DUP -> "use `dup2`";
          case SWAP ->
              "swap by copying under and dropping: `dup2_x1` and `pop2` if the wide value is on top, `dup_x2` and `pop` if it is below, `dup2_x2` and `pop2` for two";
          default -> "count in slots: `dup2` copies two, and `_x2` goes below two";
        };
    String splits = CodePhrases.code(opcode) + " would split " + CodePhrases.value(value);
    return Diagnostic.error(instruction.span(), splits + ", which takes two slots").hint(hint);
  }

  Diagnostic wrongType(
      Instruction instruction,
      int position,
      List<String> wanted,
      OperandStack stack,
      boolean outOfOrder) {
    Value value = stack.top(wanted.size()).get(position);
    Span span = instruction.span();
    if (outOfOrder) {
      String hint =
          instruction.hasReceiver()
              ? "the object must be pushed first, and lies deepest"
              : "push them in that order";
      boolean swappable = wanted.size() == 2 && stack.slots() - stack.pop(2).slots() == 2;
      return needs(instruction, listed(wanted) + ", but they are on the stack in another order")
          .hint(hint + (swappable ? "; or put `swap` before this line" : ""));
    } else if (position == 0 && instruction.callsConstructor()) {
      return Diagnostic.error(
              span,
              "a constructor needs an object fresh from `new`, but finds "
                  + CodePhrases.value(value))
          .hint(
              "the order is `new`, `dup`, the arguments, then `invokespecial`, once for each object");
    } else if (value.kind() == Kind.UNCONSTRUCTED && !wanted.get(position).matches("[IJFDZBCS]")) {
      boolean isThis = value.site() == Value.ENTRY;
      String owner = isThis ? context.type().parent().name() : Descriptors.className(value.type());
      String used =
          isThis
              ? "`this` is used before the super"
              : "this " + Descriptors.inWords(value.type()) + " is used before its";
      String start = isThis ? "start with `aload_0`" : "follow `new` with `dup`";
      return Diagnostic.error(span, used + " constructor has been called")
          .hint(start + " and `invokespecial " + owner + "/<init>()V`");
    }
    String type = wanted.get(position);
    boolean alike =
        !type.equals("A")
            && !type.matches("\\[[A*]")
            && Descriptors.inWords(type).equals(value.inWords());
    String needs = alike ? "`" + type + "`" : CodePhrases.type(type);
    String finds = alike ? "`" + value.type() + "`" : CodePhrases.value(value);
    String role = role(instruction, position, wanted.size());
    Diagnostic fault = needs(instruction, needs + role + ", but finds " + finds);
    String hint = cause(instruction, position, type, value);
    return hint == null ? fault : fault.hint(hint);
  }

  private static String role(Instruction instruction, int position, int count) {
    if (instruction.hasReceiver() && position == 0) {
      return " as its object";
    } else if (instruction.opcode().isCall()) {
      return " as argument " + (position + (instruction.hasReceiver() ? 0 : 1));
    } else if (instruction.opcode().pops().startsWith("[") && position > 0) {
      return position == 1 ? " as the index" : " as the element";
    }
    return count == 1 || instruction.opcode().pops().startsWith("[")
        ? ""
        : position == count - 1 ? " on top" : " below the top";
  }

  private @Nullable String cause(
      Instruction instruction, int position, String wanted, Value value) {
    Opcode opcode = instruction.opcode();
    boolean primitive = !CodePhrases.prefix(value).equals("a");
    if (opcode == Opcode.ATHROW) {
      return "throw an object such as a `java/lang/RuntimeException`, whose constructor takes the message";
    } else if (opcode.pops().startsWith("[") && position == 0) {
      return value.type().startsWith("[")
          ? null
          : "push the array first, then the index"
              + (opcode.pushes().isEmpty() ? ", then the element" : "");
    } else if (instruction.hasReceiver() && position == 0 && primitive) {
      return pushReceiver(instruction);
    } else if (wanted.matches("[IJFDZBCS]")) {
      return value.type().equals(Descriptors.STRING) && opcode == Opcode.IADD
          ? "strings are joined by `java/lang/String/concat`"
          : null;
    } else if (value.kind() == Kind.REFERENCE) {
      return !wanted.equals("A") && context.subtyping().isAssignable(wanted, value.type())
          ? "if it always is one, say so with `checkcast " + Descriptors.className(wanted) + "`"
          : null;
    } else if (primitive && wanted.equals(Descriptors.STRING)) {
      return "convert it with `invokestatic java/lang/String/valueOf("
          + value.type().replaceAll("[BS]", "I")
          + ")Ljava/lang/String;`";
    } else if (primitive && (opcode.isStore() || opcode.isConditional())) {
      return null;
    }
    return primitive && !wanted.startsWith("[")
        ? "a number is not an object; box it with a call such as `java/lang/Integer/valueOf(I)Ljava/lang/Integer;`"
        : null;
  }
}
