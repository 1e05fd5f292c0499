package tau.workbench.read;

import java.util.ArrayList;
import java.util.List;
import tau.jasmin.code.Code;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.code.Statement;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;

/** Recognises constructors that are named as in Java, and takes them for {@code <init>}. */
final class ConstructorNames {
  private ConstructorNames() {}

  static MethodDef correct(String owner, MethodDef method, List<Diagnostic> faults) {
    List<Statement> statements = new ArrayList<>(method.code().statements());
    boolean named = !method.isStatic() && standsForInit(owner, method.name());
    // The objects that are made and not yet constructed, counting from the top.
    int unconstructed = method.isConstructor() ? 1 : 0;
    for (int i = 0; i < statements.size(); i++) {
      if (!(statements.get(i) instanceof Instruction call)) {
        continue;
      }
      if (call.opcode() == Opcode.NEW) {
        unconstructed++;
      } else if (call.callsConstructor()) {
        unconstructed--;
      } else if (call.opcode() == Opcode.INVOKESPECIAL
          && unconstructed > 0
          && call.member().descriptor().endsWith(")V")
          && standsForInit(call.member().owner(), call.member().name())
          && !Lists.any(statements, each -> constructs(each, call.member().owner()))) {
        faults.add(misnamed(call.span(), call.member().name()));
        Member init = new Member(call.member().owner(), "<init>", call.member().descriptor());
        statements.set(i, new Instruction(call.opcode(), init, call.span()));
        unconstructed--;
      }
    }
    String name = method.name();
    if (named && unconstructed < 0 && method.descriptor().endsWith(")V")) {
      faults.add(misnamed(method.span(), name));
      name = "<init>";
    }
    Code code = method.code().with(statements);
    return new MethodDef(
        method.access(), name, method.descriptor(), method.exceptions(), code, "", method.span());
  }

  private static boolean standsForInit(String owner, String name) {
    return name.equals(owner.substring(owner.lastIndexOf('/') + 1))
        || List.of("init", "constructor", "__init__").contains(name);
  }

  private static boolean constructs(Statement statement, String owner) {
    return statement instanceof Instruction call
        && call.callsConstructor()
        && call.member().owner().equals(owner);
  }

  private static Diagnostic misnamed(Span line, String name) {
    int at = line.text().lastIndexOf(name + "(");
    String message = "a constructor is named `<init>`, not `" + name + "`";
    return at < 0
        ? Diagnostic.error(line, message).hint("write `<init>`")
        : TextEdits.write(
            Diagnostic.error(TextEdits.part(line, at, at + name.length()), message), "<init>");
  }
}
