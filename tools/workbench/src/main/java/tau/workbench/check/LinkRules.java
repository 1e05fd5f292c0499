package tau.workbench.check;

import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Code.Catch;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Form;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.code.Statement;
import tau.jasmin.print.Syntax;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.workbench.link.ClassInfo;
import tau.workbench.link.ClassInfo.Declared;
import tau.workbench.link.Classes;

/**
 * The classes, fields and methods that a class names must exist and be open to it (section 5.4).
 */
final class LinkRules {
  private final Context context;
  private final Classes classes;
  private final Set<String> seen;

  private LinkRules(Context context, Set<String> seen) {
    this.context = context;
    this.classes = context.classes();
    this.seen = seen;
  }

  /** Each name is judged at its first use; {@code seen} holds those of the file so far. */
  static void check(Context context, Set<String> seen) {
    LinkRules rules = new LinkRules(context, seen);
    ClassDef type = context.type();
    rules.checkClass(type.parent().name(), type.parent().span(), true);
    type.interfaces().forEach(each -> rules.checkClass(each.name(), each.span(), true));
    type.fields().forEach(field -> rules.checkType(field.descriptor(), field.span()));
    type.methods().forEach(rules::checkMethod);
    rules.checkImplemented();
  }

  private void checkMethod(MethodDef method) {
    Descriptors.parameters(method.descriptor()).forEach(each -> checkType(each, method.span()));
    checkType(Descriptors.result(method.descriptor()), method.span());
    method.exceptions().forEach(each -> checkClass(each.name(), each.span(), false));
    for (Catch handler : method.code().catches()) {
      if (handler.type() != null) {
        checkClass(handler.type(), handler.span(), true);
      }
    }
    for (Statement statement : method.code().statements()) {
      if (statement instanceof Instruction instruction && !context.hasEnough()) {
        checkInstruction(instruction);
      }
    }
  }

  private void checkInstruction(Instruction instruction) {
    Span span = instruction.span();
    if (instruction.operand() instanceof Member member) {
      String use =
          context.name()
              + " "
              + instruction.opcode()
              + " "
              + member.owner()
              + "/"
              + member.name()
              + " "
              + member.descriptor();
      if (seen.add(use)) {
        checkClass(member.owner(), span, true);
        checkMember(instruction, member);
      }
    } else if (instruction.operand() instanceof Operand.ClassName type) {
      Diagnostic fault = classFault(type.name(), span, true);
      ClassInfo found = instruction.opcode() == Opcode.NEW ? classes.find(type.name()) : null;
      if (fault != null) {
        context.report(
            instruction.opcode().form() == Form.CONSTANT
                ? fault.hint("if it is meant as a string, put it between double quotes")
                : fault);
      } else if (found != null && found.is(Modifier.INTERFACE | Modifier.ABSTRACT)) {
        context.report(
            span,
            "`"
                + type.name()
                + "` is "
                + (found.is(Modifier.INTERFACE) ? "an interface" : "abstract")
                + ", so `new` cannot make one",
            "make an object of a class that implements it");
      }
    } else if (instruction.operand() instanceof Operand.NewArray array) {
      checkType(array.descriptor(), span);
    }
  }

  /** The JVM need not load a class that only a descriptor names. */
  private void checkType(String descriptor, Span span) {
    if (descriptor.endsWith(";")) {
      checkClass(Descriptors.className(descriptor), span, false);
    }
  }

  private void checkClass(String name, Span span, boolean loaded) {
    Diagnostic fault = classFault(name, span, loaded);
    if (fault != null) {
      context.report(fault);
    }
  }

  private @Nullable Diagnostic classFault(String name, Span span, boolean loaded) {
    if (name.startsWith("[")) {
      return name.endsWith(";")
          ? classFault(Descriptors.className(name.replace("[", "")), span, loaded)
          : null;
    }
    ClassInfo found = classes.find(name);
    if (found != null) {
      boolean closed =
          loaded && !found.is(Modifier.PUBLIC) && !Classes.inSamePackage(name, context.name());
      return closed && seen.add(name)
          ? Diagnostic.error(
              span, "the class `" + name + "` is not public, and is in another package")
          : null;
    }
    boolean certain = loaded && name.startsWith("java/");
    if (context.hasEnough() || !seen.add(certain + name)) {
      return null;
    }
    Diagnostic fault =
        certain
            ? Diagnostic.error(span, "the JDK has no class `" + name + "`")
            : Diagnostic.warning(span, "cannot find the class `" + name + "`");
    Optional<String> near = classes.nearest(name).map(meant -> "did you mean `" + meant + "`?");
    return certain && near.isEmpty()
        ? fault
        : fault.hint(
            near.orElse("put its `.j` or `.class` file beside this one, or give `--class-path`"));
  }

  private void checkMember(Instruction use, Member member) {
    List<ClassInfo> searched = classes.searched(member);
    if (searched.isEmpty()
        || member.name().equals("<clinit>")
        || (member.name().equals("<init>")
            && (use.opcode() != Opcode.INVOKESPECIAL || !member.descriptor().endsWith("V")))) {
      return;
    }
    Declared found = classes.resolve(member);
    ClassInfo owner = searched.get(0);
    if (found != null) {
      Diagnostic fault = wrongInstruction(use, found, owner);
      fault = fault != null ? fault : closed(use, found);
      if (fault != null) {
        context.report(fault.label(found.span(), "it is declared here"));
      }
    } else if (classes.isFullyKnown(owner.name())
        && searched.stream().noneMatch(type -> type.lostMembers().contains(member.name()))
        && !owner.name().matches("java/lang/invoke/(Method|Var)Handle")) {
      context.report(MissingMembers.explain(use, searched));
    }
  }

  private static @Nullable Diagnostic wrongInstruction(
      Instruction use, Declared found, ClassInfo owner) {
    Opcode opcode = use.opcode();
    boolean onObject = opcode.pops().startsWith("A");
    String name = "`" + found.name() + "`";
    String cannot = ", so " + Phrases.code(opcode) + " cannot be used";
    if (found.isMethod() && owner.is(Modifier.INTERFACE) && found.is(Modifier.STATIC)) {
      return Diagnostic.error(
              use.span(),
              name + " is a static method of an interface, which Jasmin's class files cannot call")
          .hint("call it from a helper class written in Java");
    } else if (found.is(Modifier.STATIC) == onObject && !found.name().equals("<init>")) {
      String right =
          found.isMethod()
              ? (onObject
                  ? "invokestatic"
                  : owner.is(Modifier.INTERFACE) ? "invokeinterface" : "invokevirtual")
              : opcode.mnemonic().substring(0, 3) + (onObject ? "static" : "field");
      String hint =
          onObject
              ? "use `" + right + "`, with no object on the stack"
              : "push an object and use `"
                  + right
                  + "`"
                  + (found.span().isUsers() ? ", or declare it `static`" : "");
      return Diagnostic.error(
              use.span(), name + (onObject ? " is static" : " is not static") + cannot)
          .hint(hint);
    } else if (found.isMethod()
        && owner.is(Modifier.INTERFACE) != (opcode == Opcode.INVOKEINTERFACE)) {
      Opcode right = owner.is(Modifier.INTERFACE) ? Opcode.INVOKEINTERFACE : Opcode.INVOKEVIRTUAL;
      return Diagnostic.error(
              use.span(),
              "`"
                  + owner.name()
                  + "` is "
                  + (owner.is(Modifier.INTERFACE) ? "an interface" : "a class")
                  + cannot)
          .hint("write `" + Syntax.of(new Instruction(right, use.operand(), use.span())) + "`");
    } else if (opcode == Opcode.INVOKESPECIAL && found.is(Modifier.ABSTRACT)) {
      return Diagnostic.error(use.span(), name + " is abstract" + cannot);
    }
    return null;
  }

  private @Nullable Diagnostic closed(Instruction use, Declared found) {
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

  /** The JVM loads a class that lacks an inherited method, and fails only when that is called. */
  private void checkImplemented() {
    if (context.isInterface()
        || Modifier.isAbstract(context.type().access())
        || !classes.isFullyKnown(context.name())) {
      return;
    }
    List<ClassInfo> all = classes.supertypes(context.name());
    Set<String> reported = new HashSet<>();
    for (ClassInfo type : all) {
      for (List<Declared> overloads : type.members().values()) {
        for (Declared wanted : overloads) {
          if (wanted.isMethod()
              && wanted.is(Modifier.ABSTRACT)
              && reported.add(wanted.signature())) {
            checkImplemented(wanted, type.is(Modifier.INTERFACE), all);
          }
        }
      }
    }
  }

  private void checkImplemented(Declared wanted, boolean ofInterface, List<ClassInfo> all) {
    String name = "`" + wanted.owner() + "/" + wanted.signature() + "`";
    for (ClassInfo type : all) {
      Declared found = type.declared(wanted.name(), wanted.descriptor());
      if (found != null && !found.is(Modifier.ABSTRACT | Modifier.STATIC)) {
        if (ofInterface && !found.is(Modifier.PUBLIC) && found.span().isUsers()) {
          context.report(
              Diagnostic.warning(
                  found.span(), "this implements " + name + ", so it must be `public`"));
        }
        return;
      } else if (type.lostMembers().contains(wanted.name())) {
        return;
      }
    }
    context.report(
        Diagnostic.warning(context.type().span(), "this class does not implement " + name)
            .label(wanted.span(), "it is declared here")
            .hint("add the method, or declare the class `abstract`"));
  }
}
