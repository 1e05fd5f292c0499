package tau.workbench.check;

import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Limit;
import tau.jasmin.code.Form;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Operand;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.workbench.read.ClassMetadata;
import tau.workbench.read.TextEdits;

/** Finds what we assemble correctly, but classic Jasmin 2.4 makes into a class that cannot load. */
final class ClassicRules {
  private ClassicRules() {}

  static void check(CheckContext context, ClassMetadata metadata) {
    ClassMetadata.Version version = metadata.version();
    if (version.major() < ClassMetadata.JAVA_5) {
      checkClassConstants(context, version);
    } else if (context.isInterface()) {
      context.report(
          Diagnostic.warning(
                  version.span(), "classic Jasmin cannot write an interface of version 49 or later")
              .note("The JVM says \"Illegal class modifiers\".")
              .hint("remove this line"));
    }
    for (MethodDef method : context.type().methods()) {
      checkLoneInstruction(context, method);
      if (version.major() >= ClassMetadata.JAVA_7 && method.code().hasInstructions()) {
        StackMapRules.check(context, method, metadata);
      }
    }
  }

  private static void checkClassConstants(CheckContext context, ClassMetadata.Version version) {
    for (MethodDef method : context.type().methods()) {
      for (Instruction ldc : method.code().instructions()) {
        if (ldc.opcode().form() == Form.CONSTANT
            && ldc.operand() instanceof Operand.ClassName type
            && (type.name().startsWith("[") || context.classes().find(type.name()) != null)) {
          Diagnostic fault =
              Diagnostic.warning(
                      ldc.span(), "after classic Jasmin, the JVM refuses an `ldc` of a class")
                  .note("That needs a class file of version 49, and classic Jasmin writes 45.")
                  .hint("start the class with `.bytecode 49.0`");
          Span line = version.span();
          String end = line.text().isEmpty() ? TextEdits.lineBreak(line) : "";
          context.report(fault.fix(TextEdits.replace(line, ".bytecode 49.0" + end)));
          return;
        }
      }
    }
  }

  private static void checkLoneInstruction(CheckContext context, MethodDef method) {
    Code code = method.code();
    if (code.statements().size() == 1
        && code.stack().equals(Limit.MISSING)
        && code.locals().equals(Limit.MISSING)
        && code.statements().get(0) instanceof Instruction only
        && only.opcode().form() == Form.NONE) {
      String message =
          "classic Jasmin loses the code of a method that has one instruction and no `.limit`";
      context.report(
          Diagnostic.errorElsewhere(method.span(), message)
              .note("The JVM then says \"Absent Code attribute\".")
              .hint("add `.limit stack 1`")
              .fix(LimitRules.set(method, "stack", 1)));
    }
  }
}
