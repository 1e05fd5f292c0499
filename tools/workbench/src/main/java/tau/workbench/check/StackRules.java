package tau.workbench.check;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.OperandStack;
import tau.jasmin.flow.Value;
import tau.jasmin.flow.Value.Kind;
import tau.source.Diagnostic;
import tau.workbench.link.ClassInfo.Declared;
import tau.workbench.link.Classes;

/** An instruction must find on the stack the values that it takes (section 4.9.2). */
final class StackRules {
  private final CheckContext context;
  private final MethodDef method;
  private final StackAdvice advice;

  StackRules(CheckContext context, MethodPaths paths) {
    this.context = context;
    this.method = paths.method();
    this.advice = new StackAdvice(context, paths);
  }

  boolean isSound(Instruction instruction, int index, FrameState frame) {
    Diagnostic fault = check(instruction, index, frame);
    return fault == null || !fault.isError();
  }

  /** The fault of an instruction, if it has one. */
  @Nullable Diagnostic check(Instruction instruction, int index, FrameState frame) {
    Opcode opcode = instruction.opcode();
    OperandStack stack = frame.stack();
    if (opcode.isShuffle()) {
      return checkShuffle(instruction, index, stack);
    }
    Diagnostic wrongReturn = opcode.isReturn() ? checkReturn(instruction, frame) : null;
    if (wrongReturn != null) {
      return wrongReturn;
    }
    List<String> wanted = wanted(instruction);
    List<Value> found = stack.top(wanted.size());
    if (found.size() < wanted.size()) {
      return advice.tooFew(instruction, index, wanted, stack);
    }
    for (int i = wanted.size() - 1; i >= 0; i--) {
      if (!accepts(instruction, i, wanted.get(i), found.get(i))) {
        return advice.wrongType(instruction, i, wanted, stack, isOnlyOutOfOrder(wanted, found));
      }
    }
    Diagnostic fault = instruction.hasReceiver() ? checkReceiver(instruction, found.get(0)) : null;
    return fault != null ? fault : checkInterfaces(instruction, wanted, found);
  }

  private List<String> wanted(Instruction instruction) {
    return switch (instruction.opcode()) {
      case ARETURN -> List.of(method.result());
      case ATHROW -> List.of(Descriptors.THROWABLE);
      default -> instruction.takes();
    };
  }

  private boolean accepts(Instruction instruction, int position, String wanted, Value value) {
    Opcode opcode = instruction.opcode().general();
    if (position == 0 && instruction.callsConstructor()) {
      return value.kind() == Kind.UNCONSTRUCTED || value.kind() == Kind.UNKNOWN;
    } else if (value.kind() == Kind.RETURN_ADDRESS) {
      return opcode == Opcode.ASTORE;
    } else if (value.kind() == Kind.UNCONSTRUCTED) {
      boolean setsOwnField =
          opcode == Opcode.PUTFIELD
              && value.site() == Value.ENTRY
              && isOwnField(instruction.member());
      return opcode == Opcode.ASTORE
          || opcode == Opcode.IFNULL
          || opcode == Opcode.IFNONNULL
          || (setsOwnField && fits(Value.of(value.type(), Value.ENTRY), wanted));
    }
    boolean bytes = opcode == Opcode.BALOAD || opcode == Opcode.BASTORE;
    return fits(value, wanted) || (bytes && position == 0 && value.type().equals("[Z"));
  }

  private boolean isOwnField(Member field) {
    Declared found = context.classes().resolve(field);
    return field.owner().equals(context.name())
        && found != null
        && found.owner().equals(context.name());
  }

  private boolean fits(Value value, String wanted) {
    if (value.kind() == Kind.UNKNOWN) {
      return true;
    } else if (!wanted.equals("A") && !Descriptors.isReference(wanted)) {
      return Value.of(wanted, Value.ENTRY).kind() == value.kind();
    } else if (value.kind() != Kind.REFERENCE) {
      return value.kind() == Kind.NULL;
    }
    return switch (wanted) {
      case "A" -> true;
      case "[*" -> value.type().startsWith("[");
      case "[A" -> Descriptors.holdsReferences(value.type());
      default -> context.subtyping().isAssignable(value.type(), wanted);
    };
  }

  /** Whether all would be well had the top value been pushed first, or the first one last. */
  boolean isOnlyOutOfOrder(List<String> wanted, List<Value> found) {
    int count = wanted.size();
    IntPredicate fitsRotated =
        by ->
            IntStream.range(0, count)
                .allMatch(i -> fits(found.get((i + by) % count), wanted.get(i)));
    return Set.copyOf(wanted).size() > 1 && (fitsRotated.test(1) || fitsRotated.test(count - 1));
  }

  private @Nullable Diagnostic checkShuffle(
      Instruction instruction, int index, OperandStack stack) {
    String taken = instruction.opcode().pops();
    String given = instruction.opcode().pushes();
    if (stack.slots() < taken.length()) {
      return advice.tooFewSlots(instruction, index, stack);
    }
    OperandStack rest = stack;
    for (int slot = taken.length(); slot > 0; rest = rest.pop(1)) {
      Value value = rest.top();
      slot -= value.slots();
      if (value.kind() == Kind.UNKNOWN) {
        return null;
      }
      // The two halves must be taken together, and be put back side by side or not at all.
      String halves = slot < 0 ? "" : taken.substring(slot, slot + value.slots());
      if (slot < 0
          || given.replace(halves, "").chars().anyMatch(letter -> halves.indexOf(letter) >= 0)) {
        return advice.split(instruction, value);
      }
    }
    return null;
  }

  private @Nullable Diagnostic checkReturn(Instruction instruction, FrameState frame) {
    String result = method.result();
    String right = result.equals("V") ? "return" : CodePhrases.prefix(result) + "return";
    if (!instruction.opcode().mnemonic().equals(right)) {
      String returns = result.equals("V") ? "nothing" : CodePhrases.type(result);
      String end = CodePhrases.code(instruction.opcode());
      String message = "this method returns " + returns + ", so it cannot end with " + end;
      Diagnostic fault =
          Diagnostic.error(instruction.span(), message)
              .label(method.span(), "its descriptor ends in `" + result + "`");
      String top = frame.stack().size() == 0 ? "" : CodePhrases.prefix(frame.stack().top());
      boolean repairable =
          result.equals("V")
              ? !top.isEmpty()
              : right.startsWith(top + "r")
                  || Conversions.areNumbers(top, CodePhrases.prefix(result));
      String use = result.equals("V") ? "use `" : "push the result, and use `";
      return repairable ? fault : fault.hint(use + right + "`, or change the descriptor");
    } else if (frame.constructing()) {
      String message =
          "this constructor returns without having called a constructor of its superclass";
      String parent = context.type().parent().name();
      return Diagnostic.error(instruction.span(), message)
          .hint("start it with `aload_0` and `invokespecial " + parent + "/<init>()V`");
    }
    return null;
  }

  private @Nullable Diagnostic checkReceiver(Instruction instruction, Value object) {
    Member member = instruction.member();
    String self = Descriptors.ofClass(context.name());
    if (instruction.callsConstructor() && object.kind() == Kind.UNCONSTRUCTED) {
      String made = Descriptors.className(object.type());
      boolean isThis = object.site() == Value.ENTRY;
      String right = isThis ? context.type().parent().name() : made;
      if (!member.owner().equals(made)
          && !member.owner().equals(right)
          && !(isThis && !context.type().parent().span().isUsers())) {
        String is = (isThis ? "the superclass is `" : "the new object is a `") + right + "`";
        String message = "this is a constructor of `" + member.owner() + "`, but " + is;
        return Diagnostic.error(instruction.span(), message).hint("call `" + right + "/<init>`");
      }
      return isThis || !isProtectedElsewhere(member)
          ? null
          : Diagnostic.error(
              instruction.span(),
              "this constructor is protected, so it serves only as a super constructor");
    } else if (object.kind() != Kind.REFERENCE) {
      return null;
    }
    boolean arrayClone = object.type().startsWith("[") && member.name().equals("clone");
    boolean special = instruction.opcode() == Opcode.INVOKESPECIAL;
    boolean guarded =
        special
            || (instruction.opcode() != Opcode.INVOKEINTERFACE
                && !arrayClone
                && isProtectedElsewhere(member));
    if (guarded && !context.subtyping().isAssignable(object.type(), self)) {
      String why =
          special
              ? "`invokespecial` works"
              : "`" + member.name() + "` is protected, so it can be used";
      return Diagnostic.error(
          instruction.span(),
          why
              + " only on "
              + CodePhrases.type(self)
              + " here, not on "
              + CodePhrases.value(object));
    }
    return null;
  }

  private boolean isProtectedElsewhere(Member member) {
    Declared found = context.classes().resolve(member);
    return found != null
        && found.is(Modifier.PROTECTED)
        && !Classes.inSamePackage(found.owner(), context.name())
        && !member.owner().equals(context.name())
        && context.subtyping().isSubclass(context.name(), member.owner());
  }

  private @Nullable Diagnostic checkInterfaces(
      Instruction instruction, List<String> wanted, List<Value> found) {
    for (int i = 0; i < wanted.size(); i++) {
      if (found.get(i).kind() == Kind.REFERENCE
          && context.subtyping().cannotImplement(found.get(i).type(), wanted.get(i))) {
        return Diagnostic.warning(
                instruction.span(),
                CodePhrases.value(found.get(i)) + " is not " + CodePhrases.type(wanted.get(i)))
            .note(
                "The verifier lets any object pass for an interface, but a call on it will fail.");
      }
    }
    return null;
  }
}
