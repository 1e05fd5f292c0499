package tau.workbench.check;

import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
import tau.util.Lists;
import tau.workbench.link.ClassInfo;
import tau.workbench.link.ClassInfo.Declared;
import tau.workbench.link.Classes;
import tau.workbench.read.TextEdits;

/** The classes that a class names must exist, load, and be open to it (sections 5.3 and 5.4). */
final class LinkRules {
  private final CheckContext context;
  private final Classes classes;
  private final NeighbourRules neighbours;
  private final Set<String> sound = new HashSet<>();
  private final Map<String, Diagnostic> faults;

  private @Nullable Repairs repairs;

  private LinkRules(
      CheckContext context, NeighbourRules neighbours, Map<String, Diagnostic> faults) {
    this.context = context;
    this.classes = context.classes();
    this.neighbours = neighbours;
    this.faults = faults;
  }

  /** A name is reported at its first use in a file; {@code faults} has those so far, by name. */
  static void check(
      CheckContext context, NeighbourRules neighbours, Map<String, Diagnostic> faults) {
    LinkRules rules = new LinkRules(context, neighbours, faults);
    ClassDef type = context.type();
    rules.checkClass(type.parent().name(), type.parent().span(), true);
    type.interfaces().forEach(each -> rules.checkClass(each.name(), each.span(), true));
    type.fields().forEach(field -> rules.checkType(field.descriptor(), field.span()));
    type.methods().forEach(rules::checkMethod);
    rules.checkImplemented();
  }

  /** The first message also gets the edits of each later one, so that its fix mends them all. */
  private void report(String key, @Nullable Diagnostic fault) {
    if (fault == null) {
      sound.add(key);
    } else if (faults.size() < CheckContext.MAX_FAULTS) {
      faults.merge(key, fault, TextEdits::merge);
    }
  }

  private void checkMethod(MethodDef method) {
    repairs = null;
    Descriptors.parameters(method.descriptor()).forEach(each -> checkType(each, method.span()));
    checkType(method.result(), method.span());
    method.exceptions().forEach(each -> checkClass(each.name(), each.span(), false));
    for (Catch handler : method.code().catches()) {
      if (handler.type() != null) {
        checkClass(handler.type(), handler.span(), true);
      }
    }
    List<Statement> statements = method.code().statements();
    for (int i = 0; i < statements.size() && faults.size() < CheckContext.MAX_FAULTS; i++) {
      if (statements.get(i) instanceof Instruction instruction) {
        checkInstruction(instruction, method, i);
      }
    }
  }

  private void checkInstruction(Instruction use, MethodDef method, int index) {
    if (use.operand() instanceof Member member) {
      String key = context.name() + " " + Syntax.of(use);
      if (!sound.contains(key)) {
        checkClass(member.owner(), use.span(), true);
        Diagnostic fault =
            MemberRules.check(context, use, each -> repairs(method).offer(each, index));
        if (fault != null || classes.find(member.owner()) != null) {
          report(key, fault);
        }
      }
    } else if (use.operand() instanceof Operand.ClassName type) {
      String key = "false " + type.name();
      boolean first = !faults.containsKey(key);
      checkClass(type.name(), use.span(), true);
      ClassInfo found = classes.find(type.name());
      if (found == null && first && use.opcode().form() == Form.CONSTANT) {
        faults.computeIfPresent(
            key,
            (name, fault) ->
                fault.hint("if it is meant as a string, put it between double quotes"));
      } else if (found != null
          && use.opcode() == Opcode.NEW
          && found.is(Modifier.INTERFACE | Modifier.ABSTRACT)) {
        String is = found.is(Modifier.INTERFACE) ? "an interface" : "abstract";
        context.report(
            use.span(),
            "`" + type.name() + "` is " + is + ", so `new` cannot make one",
            "make an object of a class that implements it");
      }
    } else if (use.operand() instanceof Operand.NewArray array) {
      checkType(array.descriptor(), use.span());
    }
  }

  private Repairs repairs(MethodDef method) {
    repairs = repairs == null ? new Repairs(context, new MethodPaths(context, method)) : repairs;
    return repairs;
  }

  /** The JVM need not load a class that only a descriptor names. */
  private void checkType(String descriptor, Span span) {
    if (descriptor.endsWith(";")) {
      checkClass(Descriptors.className(descriptor), span, false);
    }
  }

  private void checkClass(String name, Span span, boolean loaded) {
    if (name.startsWith("[")) {
      if (name.endsWith(";")) {
        checkClass(Descriptors.className(name.replace("[", "")), span, loaded);
      }
      return;
    }
    ClassInfo found = classes.find(name);
    boolean certain = loaded && name.startsWith("java/");
    if (found == null && classes.classPath().defect(name) == null) {
      if (!faults.containsKey(certain + " " + name)) {
        report(certain + " " + name, MissingClasses.explain(context, name, span, certain));
      }
    } else if (loaded && !sound.contains(name) && !faults.containsKey(name)) {
      boolean closed =
          found != null
              && !found.is(Modifier.PUBLIC)
              && !Classes.inSamePackage(name, context.name());
      String message = "the class `" + name + "` is not public, and is in another package";
      report(
          name, closed ? Diagnostic.error(span, message) : neighbours.explain(name, span, classes));
    }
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
      for (Declared wanted : Lists.flatMap(type.members().values(), overloads -> overloads)) {
        if (wanted.isMethod() && wanted.is(Modifier.ABSTRACT) && reported.add(wanted.signature())) {
          checkImplemented(wanted, type.is(Modifier.INTERFACE), all);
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
