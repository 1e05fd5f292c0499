package tau.workbench.check;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import tau.jasmin.code.Capacity;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.Code;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Statement;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.link.ClassInfo;
import tau.workbench.link.ClassInfo.Declared;
import tau.workbench.link.Classes;
import tau.workbench.read.ClassMetadata;

/** What the JVM demands of a class's declarations when it loads it (sections 4.1 to 4.6, 5.3.5). */
final class ClassRules {
  private static final int VISIBILITY = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE;
  private static final int CONSTANT = Modifier.PUBLIC | Modifier.STATIC | Modifier.FINAL;
  private static final int FIXED = Modifier.STATIC | Modifier.FINAL;
  private static final int NO_BODY = Modifier.ABSTRACT | Modifier.NATIVE;

  private final CheckContext context;
  private final ClassDef type;
  private final Map<String, Span> declared = new HashMap<>();

  private ClassRules(CheckContext context) {
    this.context = context;
    this.type = context.type();
  }

  static void check(CheckContext context) {
    ClassRules rules = new ClassRules(context);
    rules.checkHeader();
    rules.checkParent();
    rules.checkInterfaces();
    context.type().fields().forEach(rules::checkField);
    context.type().methods().forEach(rules::checkMethod);
    rules.checkConstants();
  }

  private void checkHeader() {
    if (context.isInterface() || Modifier.isAbstract(type.access())) {
      String what = context.isInterface() ? "an interface" : "an abstract class";
      forbid(type.access(), Modifier.FINAL, what, type.span());
    }
  }

  private void checkParent() {
    ClassRef parent = type.parent();
    ClassInfo found = context.classes().find(parent.name());
    String name = "`" + parent.name() + "`";
    if (parent.name().equals(ClassRef.OBJECT.name())) {
      return;
    } else if (context.isInterface()) {
      context.report(
          parent.span(),
          "the `.super` of an interface must be `java/lang/Object`",
          "name the interfaces that it extends with `.implements`");
    } else if (context.subtyping().isSubclass(parent.name(), type.name())) {
      context.report(
          parent.span(),
          "this makes `" + type.name() + "` a superclass of itself",
          "a class that extends nothing has `.super java/lang/Object`");
    } else if (found != null && found.is(Modifier.INTERFACE)) {
      context.report(
          parent.span(),
          name + " is an interface, so it cannot be a superclass",
          "write `.super java/lang/Object`, then `.implements " + parent.name() + "`");
    } else if (found != null && found.is(Modifier.FINAL)) {
      context.report(parent.span(), name + " is final, so no class can extend it");
    }
  }

  private void checkInterfaces() {
    for (ClassRef implemented : type.interfaces()) {
      String name = "`" + implemented.name() + "`";
      checkUnique("the interface " + name, implemented.span(), "listed");
      ClassInfo found = context.classes().find(implemented.name());
      if (found != null && !found.is(Modifier.INTERFACE)) {
        context.report(
            implemented.span(),
            name + " is a class, not an interface",
            "a class is extended with `.super`; an interface is declared with `.interface`");
      } else if (context.subtyping().inherits(implemented.name(), type.name())) {
        context.report(implemented.span(), "this makes `" + type.name() + "` extend itself");
      }
    }
  }

  private void checkField(FieldDef field) {
    checkUnique(
        "the field `" + field.name() + " " + field.descriptor() + "`", field.span(), "declared");
    checkVisibility(field.access(), field.span());
    if (context.isInterface() && (field.access() & (CONSTANT | Modifier.TRANSIENT)) != CONSTANT) {
      context.report(field.span(), "a field of an interface must be `public static final`");
    } else if (Modifier.isFinal(field.access())) {
      forbid(field.access(), Modifier.VOLATILE, "a final field", field.span());
    }
  }

  private void checkMethod(MethodDef method) {
    Span span = method.span();
    checkUnique("the method `" + method.name() + method.descriptor() + "`", span, "declared");
    if (method.name().startsWith("<") && !method.descriptor().endsWith(")V")) {
      context.report(
          span, "`" + method.name() + "` must return void", "end its descriptor with `)V`");
    }
    if (method.argumentSlots() > Capacity.ARGUMENT_SLOTS) {
      context.report(
          span,
          "the arguments take " + method.argumentSlots() + " slots, and the JVM allows 255",
          "pass some of them in an array");
    }
    if (!method.name().equals("<clinit>")) {
      checkVisibility(method.access(), span);
      checkModifiers(method);
      checkOverriding(method);
    }
    checkBody(method);
  }

  private void checkModifiers(MethodDef method) {
    int access = method.access();
    if (context.isInterface() && method.isConstructor()) {
      context.report(method.span(), "an interface cannot have a constructor");
    } else if (context.isInterface()
        && context.version() < ClassMetadata.JAVA_8
        && !(Modifier.isPublic(access) && Modifier.isAbstract(access))) {
      context.report(
          method.span(),
          "a method of an interface must be `public abstract`",
          "the class files that Jasmin writes are older than default and static interface methods");
    } else if (context.isInterface()
        && !Modifier.isAbstract(access)
        && !method.code().hasInstructions()) {
      context.report(method.span(), "this method has no instructions", "declare it `abstract`");
    } else if (method.isConstructor()) {
      forbid(access, FIXED | Modifier.SYNCHRONIZED | NO_BODY, "a constructor", method.span());
    } else if (Modifier.isAbstract(access)) {
      forbid(
          access, FIXED | Modifier.PRIVATE | Modifier.NATIVE, "an abstract method", method.span());
    }
  }

  private void checkOverriding(MethodDef method) {
    if (method.isConstructor() || method.isStatic() || Modifier.isPrivate(method.access())) {
      return;
    }
    for (ClassInfo above : context.classes().chain(type.parent().name())) {
      Declared old = above.declared(method.name(), method.descriptor());
      if (old != null
          && old.is(Modifier.FINAL)
          && !old.is(Modifier.STATIC | Modifier.PRIVATE)
          && !above.name().equals(type.name())
          && (old.is(VISIBILITY) || Classes.inSamePackage(above.name(), type.name()))) {
        context.report(
            method.span(),
            "this overrides `" + above.name() + "/" + old.signature() + "`, which is final",
            "give the method another name");
      }
    }
  }

  private void checkBody(MethodDef method) {
    Code code = method.code();
    boolean written =
        code.hasInstructions() || Lists.any(code.statements(), Statement.Gap.class::isInstance);
    boolean limited = code.stack().span().isUsers() || code.locals().span().isUsers();
    if ((method.access() & NO_BODY) == 0
        && !written
        && (!context.isInterface() || method.name().equals("<clinit>"))) {
      String hint =
          method.result().equals("V")
              ? "even one that does nothing needs `return`, and a `.limit locals` for its arguments"
              : "give it a body, or declare it `abstract`";
      context.report(method.span(), "this method has no instructions", hint);
    } else if ((method.access() & NO_BODY) != 0
        && (written || limited || !code.statements().isEmpty())) {
      String kind = Modifier.isNative(method.access()) ? "a native" : "an abstract";
      context.report(
          method.span(),
          kind + " method cannot have a body, nor even a `.limit`",
          "put `.end method` straight after this line");
    }
  }

  private void checkConstants() {
    int count = Capacity.constants(type);
    String message = "this class needs about " + count + " constants, and ";
    if (count > Capacity.CONSTANTS) {
      context.report(
          type.span(),
          message + "the JVM allows " + Capacity.CONSTANTS,
          "split it into several classes");
    } else if (count > Capacity.CLASSIC_CONSTANTS) {
      context.report(
          Diagnostic.warning(
              type.span(),
              message + "classic Jasmin writes a bad class past " + Capacity.CLASSIC_CONSTANTS));
    }
  }

  private void checkUnique(String what, Span span, String verb) {
    Span first = declared.putIfAbsent(what, span);
    if (first != null) {
      context.report(
          Diagnostic.error(span, what + " is " + verb + " twice")
              .label(first, "first here")
              .hint("remove or rename one of them"));
    }
  }

  private void checkVisibility(int access, Span span) {
    if (Integer.bitCount(access & VISIBILITY) > 1) {
      context.report(span, "only one of `public`, `protected` and `private` can be given");
    }
  }

  private void forbid(int access, int flags, String what, Span span) {
    if ((access & flags) != 0) {
      String words = "`" + Modifier.toString(access & flags) + "`";
      context.report(span, what + " cannot be " + words, "remove " + words);
    }
  }
}
