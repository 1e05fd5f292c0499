package tau.workbench.check;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.print.Syntax;
import tau.source.Diagnostic;
import tau.util.Lists;
import tau.workbench.link.ClassInfo;
import tau.workbench.link.ClassInfo.Declared;
import tau.workbench.link.Classes;
import tau.workbench.read.TextEdits;

/** A field or method must exist, suit its instruction, and be open to the class (section 5.4). */
final class MemberRules {
  private MemberRules() {}

  /** Whether an instruction for static members names one that is not, or the other way round. */
  static boolean mistakesStatic(CheckContext context, Instruction use) {
    Declared found =
        use.operand() instanceof Member member ? context.classes().resolve(member) : null;
    return found != null
        && !found.name().startsWith("<")
        && found.is(Modifier.STATIC) == use.hasReceiver();
  }

  /** The instruction to use where {@link #mistakesStatic} holds. */
  static Opcode rightOpcode(CheckContext context, Instruction use) {
    ClassInfo owner = context.classes().find(use.member().owner());
    return switch (use.opcode()) {
      case GETSTATIC -> Opcode.GETFIELD;
      case PUTSTATIC -> Opcode.PUTFIELD;
      case GETFIELD -> Opcode.GETSTATIC;
      case PUTFIELD -> Opcode.PUTSTATIC;
      case INVOKESTATIC ->
          owner != null && owner.is(Modifier.INTERFACE)
              ? Opcode.INVOKEINTERFACE
              : Opcode.INVOKEVIRTUAL;
      default -> Opcode.INVOKESTATIC;
    };
  }

  /** The fault of a use, if it has one; {@code repair} adds what the stack there shows. */
  static @Nullable Diagnostic check(
      CheckContext context, Instruction use, UnaryOperator<Diagnostic> repair) {
    Member member = use.member();
    Classes classes = context.classes();
    List<ClassInfo> searched = classes.searched(member);
    if (searched.isEmpty()
        || member.name().equals("<clinit>")
        || (member.name().equals("<init>")
            && (use.opcode() != Opcode.INVOKESPECIAL || !member.descriptor().endsWith("V")))) {
      return null;
    }
    Declared found = classes.resolve(member);
    ClassInfo owner = searched.get(0);
    if (found == null) {
      boolean certain =
          classes.isFullyKnown(owner.name())
              && !Lists.any(searched, type -> type.lostMembers().contains(member.name()))
              && !owner.name().matches("java/lang/invoke/(Method|Var)Handle");
      return certain ? MissingMembers.explain(use, searched) : null;
    }
    Diagnostic fault;
    if (found.isMethod() && owner.is(Modifier.INTERFACE) && found.is(Modifier.STATIC)) {
      String is = "` is a static method of an interface, which Jasmin's class files cannot call";
      fault =
          Diagnostic.error(use.span(), "`" + found.name() + is)
              .hint("call it from a helper class written in Java");
    } else if (mistakesStatic(context, use)) {
      fault = staticOrNot(context, use, found, repair);
    } else {
      fault = wrongCall(use, found, owner);
      fault = fault != null ? fault : closed(context, use, found);
    }
    return fault == null ? null : fault.label(found.span(), "it is declared here");
  }

  private static Diagnostic cannotUse(Instruction use, String name, String is) {
    return Diagnostic.error(
        use.span(),
        "`" + name + "` is " + is + ", so " + CodePhrases.code(use.opcode()) + " cannot be used");
  }

  private static Diagnostic staticOrNot(
      CheckContext context, Instruction use, Declared found, UnaryOperator<Diagnostic> repair) {
    context.explained().set(use.span().start());
    boolean isStatic = found.is(Modifier.STATIC);
    Diagnostic fault =
        repair.apply(cannotUse(use, found.name(), isStatic ? "static" : "not static"));
    if (!fault.notes().isEmpty()) {
      return fault;
    }
    String right = CodePhrases.code(rightOpcode(context, use));
    String otherwise = found.span().isUsers() ? ", or declare it `static`" : "";
    return isStatic
        ? fault.hint("use " + right + ", with no object on the stack")
        : fault.hint("push an object and use " + right + otherwise);
  }

  private static @Nullable Diagnostic wrongCall(Instruction use, Declared found, ClassInfo owner) {
    boolean ofInterface = owner.is(Modifier.INTERFACE);
    if (found.isMethod() && ofInterface != (use.opcode() == Opcode.INVOKEINTERFACE)) {
      Opcode right = ofInterface ? Opcode.INVOKEINTERFACE : Opcode.INVOKEVIRTUAL;
      return TextEdits.write(
          cannotUse(use, owner.name(), ofInterface ? "an interface" : "a class"),
          Syntax.of(new Instruction(right, use.operand(), use.span())));
    }
    return use.opcode() == Opcode.INVOKESPECIAL && found.is(Modifier.ABSTRACT)
        ? cannotUse(use, found.name(), "abstract")
        : null;
  }

  private static @Nullable Diagnostic closed(
      CheckContext context, Instruction use, Declared found) {
    if (found.owner().equals(context.name()) || use.member().owner().startsWith("[")) {
      return null;
    }
    String name = "`" + found.owner() + "/" + found.name() + "`";
    boolean inherited =
        found.is(Modifier.PROTECTED)
            && (context.subtyping().isSubclass(context.name(), found.owner())
                || !context.subtyping().reachesObject(context.name()));
    boolean open =
        found.is(Modifier.PUBLIC)
            || inherited
            || (!found.is(Modifier.PRIVATE)
                && Classes.inSamePackage(found.owner(), context.name()));
    if (!open) {
      String is =
          found.is(Modifier.PRIVATE)
              ? "private"
              : found.is(Modifier.PROTECTED) ? "protected" : "not public";
      return Diagnostic.error(
              use.span(), name + " is " + is + ", so `" + context.name() + "` cannot use it")
          .hint(
              found.span().isUsers() ? "declare it `public`" : "use a public method of that class");
    } else if (!found.isMethod() && use.opcode().pushes().isEmpty() && found.is(Modifier.FINAL)) {
      return Diagnostic.error(use.span(), name + " is final, so only its own class can set it");
    }
    return null;
  }
}
