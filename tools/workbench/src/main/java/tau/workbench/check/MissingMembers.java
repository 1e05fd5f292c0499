package tau.workbench.check;

import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.print.Syntax;
import tau.source.Diagnostic;
import tau.source.Spelling;
import tau.source.Wording;
import tau.workbench.link.ClassInfo;
import tau.workbench.link.ClassInfo.Declared;
import tau.workbench.read.TextEdits;

/** Explains that a class has no such field or method, and finds the one that was meant. */
final class MissingMembers {
  private static final int MAX_LISTED = 12;

  private MissingMembers() {}

  static Diagnostic explain(Instruction use, List<ClassInfo> searched) {
    Member member = use.member();
    boolean method = use.opcode().isCall();
    String owner = "`" + member.owner() + "`";
    List<Declared> named = named(member.name(), method, searched);
    if (!named.isEmpty()) {
      String what = member.name().equals("<init>") ? "constructor" : method ? "method" : "field";
      Diagnostic fault =
          Diagnostic.error(
              use.span(),
              owner
                  + " has no "
                  + what
                  + " `"
                  + member.name()
                  + (method ? "" : " ")
                  + member.descriptor()
                  + "`");
      return suggest(
          fault.note(
              method
                  ? "The descriptor must match the declaration letter for letter, result included."
                  : "The type must match the declaration letter for letter."),
          use,
          named);
    } else if (member.name().equals("<init>")) {
      String parent = searched.get(0).parent();
      String simple = member.owner().substring(member.owner().lastIndexOf('/') + 1);
      for (Declared asInJava : searched.get(0).named(simple)) {
        return Diagnostic.error(use.span(), owner + " has no constructor")
            .label(asInJava.span(), "this is an ordinary method")
            .hint("a constructor is named `<init>`, not `" + simple + "`");
      }
      return Diagnostic.error(use.span(), owner + " has no constructor")
          .note("Unlike javac, Jasmin adds none by itself.")
          .hint(
              "add `.method public <init>()V` with `aload_0`, `invokespecial "
                  + parent
                  + "/<init>()V` and `return`");
    }
    Diagnostic fault =
        Diagnostic.error(
            use.span(),
            owner + " has no " + (method ? "method" : "field") + " `" + member.name() + "`");
    List<String> names =
        searched.stream().flatMap(type -> type.members().keySet().stream()).toList();
    List<Declared> near =
        Spelling.closest(member.name(), names)
            .map(name -> named(name, method, searched))
            .orElse(List.of());
    if (!near.isEmpty()) {
      return suggest(fault, use, near);
    } else if (!named(member.name(), !method, searched).isEmpty()) {
      return fault.hint("it has a " + (method ? "field" : "method") + " of that name");
    }
    return method || member.owner().startsWith("java/")
        ? fault
        : fault.hint(
            "declare it with `.field "
                + (use.opcode().pops().startsWith("A") ? "" : "static ")
                + member.name()
                + " "
                + member.descriptor()
                + "`");
  }

  /** Those that can be used, with bridges and overridden ones left out. */
  private static List<Declared> named(String name, boolean method, List<ClassInfo> searched) {
    Set<String> seen = new HashSet<>();
    return searched.stream()
        .flatMap(type -> type.named(name).stream())
        .filter(
            each ->
                each.isMethod() == method && (each.span().isUsers() || !each.is(Modifier.PRIVATE)))
        .filter(each -> seen.add(parameters(each.descriptor())))
        .toList();
  }

  private static Diagnostic suggest(Diagnostic fault, Instruction use, List<Declared> candidates) {
    Member member = use.member();
    Declared best =
        Collections.max(
            candidates,
            Comparator.comparingInt(each -> likeness(member.descriptor(), each.descriptor())));
    if (candidates.size() > 1 && likeness(member.descriptor(), best.descriptor()) < 3) {
      return fault.hint(
          "there are "
              + Wording.list(
                  candidates.stream()
                      .limit(MAX_LISTED)
                      .map(each -> "`" + each.signature() + "`")
                      .toList(),
                  "and"));
    }
    Diagnostic hinted =
        fault
            .label(best.span(), "this is declared")
            .hint("did you mean `" + best.signature() + "`?");
    Instruction meant =
        new Instruction(
            use.opcode(), new Member(member.owner(), best.name(), best.descriptor()), use.span());
    // Another descriptor is an exact repair only if the stack stays as it was.
    return likeness(member.descriptor(), best.descriptor()) >= 3
            && meant.gives().equals(use.gives())
            && (use.opcode().isCall() || meant.takes().equals(use.takes()))
        ? hinted.fix(TextEdits.replace(use.span(), Syntax.of(meant)))
        : hinted;
  }

  /**
   * Higher for the same parameters, then for the same but for packages, then for Object in place of
   * a class.
   */
  private static int likeness(String written, String declared) {
    String mine = parameters(written);
    String theirs = parameters(declared);
    if (mine.equals(theirs)) {
      return 6;
    } else if (withoutPackages(mine).equalsIgnoreCase(withoutPackages(theirs))) {
      return 5;
    } else if (mine.replaceAll("[BS](?![a-z])", "I").equals(theirs)) {
      return 4;
    }
    return mine.replaceAll("\\[*L[^;]*;|\\[+.", Descriptors.OBJECT).equals(theirs) ? 3 : 0;
  }

  private static String withoutPackages(String types) {
    return types.replaceAll("L[^;]*/", "L");
  }

  private static String parameters(String descriptor) {
    return descriptor.substring(0, descriptor.indexOf(')') + 1);
  }
}
