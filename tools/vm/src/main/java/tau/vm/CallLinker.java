package tau.vm;

import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand.Member;

/** Finds the method that a call means: the program's for the interpreter, or a library's. */
record CallLinker(Engine engine, CallStack stack, ProxyClasses proxies) {

  /** What is worked out once for a call instruction. */
  private static final class Link {
    final String signature;
    final List<String> parameters;
    final String result;

    /** The program's method, if the receiver's class has no say in it. */
    @Nullable VmMethod fixed;

    boolean virtual;
    @Nullable LibraryCall library;

    Link(Member member) {
      signature = member.name() + member.descriptor();
      parameters = Descriptors.parameters(member.descriptor());
      result = Descriptors.result(member.descriptor());
    }
  }

  void serve(VmStep step) throws Throwable {
    if (step.operand == null) {
      if (constructsObject(step.site.instruction().member())) {
        step.opcode = Opcodes.GOTO;
        step.target = stack.pc + 1;
        return;
      }
      step.operand = link(step);
    }
    Link link = (Link) step.operand;
    boolean isStatic = step.site.instruction().opcode() == Opcode.INVOKESTATIC;
    Object receiver = isStatic ? null : stack.firstReference();
    if (!isStatic && receiver == null) {
      throw Faults.nullOperand(step);
    }
    Instance own = Instance.of(receiver);
    VmMethod callee =
        link.virtual && own != null ? own.type.overriding(link.signature) : link.fixed;
    if (callee == null) {
      callLibrary(step, link, receiver);
      return;
    }
    step.receiver = own == null ? null : own.type;
    stack.prepare(step, callee);
  }

  /** Object's constructor does nothing, so a call of it is skipped. */
  private static boolean constructsObject(Member member) {
    return member.owner().equals("java/lang/Object") && member.name().equals("<init>");
  }

  private Link link(VmStep step) throws Throwable {
    Opcode opcode = step.site.instruction().opcode();
    Member member = step.site.instruction().member();
    Link link = new Link(member);
    VmClass owner = proxies.find(searchedClass(step));
    VmMethod named = null;
    if (owner != null) {
      boolean constructor = member.name().equals("<init>");
      named = constructor ? owner.declared(link.signature) : owner.inherited(link.signature);
      if (named == null && constructor) {
        throw LibraryMembers.noSuchMethod(member);
      }
    }
    if (named != null && Services.isStatic(step, named.def.access())) {
      engine.initialise(named.owner);
    }
    link.virtual =
        (opcode == Opcode.INVOKEVIRTUAL || opcode == Opcode.INVOKEINTERFACE)
            && (named == null || !Modifier.isPrivate(named.def.access()));
    link.fixed = link.virtual ? null : named;
    return link;
  }

  /** A call of a super method starts its search just above the caller, whichever class it names. */
  private String searchedClass(VmStep step) {
    Member member = step.site.instruction().member();
    boolean superCall =
        step.site.instruction().opcode() == Opcode.INVOKESPECIAL
            && !member.name().equals("<init>")
            && !member.owner().equals(step.site.owner().name());
    return superCall ? step.site.owner().parent().name() : member.owner();
  }

  private void callLibrary(VmStep step, Link link, @Nullable Object receiver) throws Throwable {
    if (link.library == null) {
      link.library = new LibraryCall(step, proxies.javaClass(searchedClass(step)), proxies);
    }
    int first = receiver == null ? step.first : step.first + 1;
    Object result;
    try {
      result = link.library.call(receiver, stack.getAll(first, link.parameters));
    } finally {
      engine.checkHalt();
    }
    if (result instanceof Throwable made) {
      Faults.located(made, stack);
    }
    if (link.library.isConstructor() && receiver != null) {
      stack.replace(receiver, result);
    }
    stack.complete(link.result, link.result.equals("V") ? null : result);
  }
}
