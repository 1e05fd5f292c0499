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
import tau.util.Lists;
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
    boolean constructor = member.name().equals("<init>");
    String what = constructor ? "constructor" : method ? "method" : "field";
    String lacks = "`" + member.owner() + "` has no " + what;
    List<Declared> named = named(member.name(), method, searched);
    if (!named.isEmpty()) {
      String signature = member.name() + (method ? "" : " ") + member.descriptor();
      String note =
          method
              ? "The descriptor must match the declaration letter for letter, result included."
              : "The type must match the declaration letter for letter.";
      return suggest(
          Diagnostic.error(use.span(), lacks + " `" + signature + "`").note(note), use, named);
    } else if (constructor) {
      return noConstructor(Diagnostic.error(use.span(), lacks), member.owner(), searched.get(0));
    }
    Diagnostic fault = Diagnostic.error(use.span(), lacks + " `" + member.name() + "`");
    List<String> names = Lists.flatMap(searched, type -> type.members().keySet());
    List<Declared> near =
        Spelling.closest(member.name(), names)
            .map(name -> named(name, method, searched))
            .orElse(List.of());
    if (!near.isEmpty()) {
      return suggest(fault, use, near);
    } else if (!named(member.name(), !method, searched).isEmpty()) {
      return fault.hint("it has a " + (method ? "field" : "method") + " of that name");
    } else if (method || member.owner().startsWith("java/")) {
      return fault;
    }
    String field = use.hasReceiver() ? ".field " : ".field static ";
    return fault.hint(
        "declare it with `" + field + member.name() + " " + member.descriptor() + "`");
  }

  private static Diagnostic noConstructor(Diagnostic fault, String owner, ClassInfo type) {
    String simple = owner.substring(owner.lastIndexOf('/') + 1);
    if (!type.named(simple).isEmpty()) {
      return fault
          .label(type.named(simple).get(0).span(), "this is an ordinary method")
          .hint("a constructor is named `<init>`, not `" + simple + "`");
    }
    String call = "`invokespecial " + type.parent() + "/<init>()V`";
    return fault
        .note("Unlike javac, Jasmin adds none by itself.")
        .hint("add `.method public <init>()V` with `aload_0`, " + call + " and `return`");
  }

  /** Those that can be used, with bridges and overridden ones left out. */
  private static List<Declared> named(String name, boolean method, List<ClassInfo> searched) {
    Set<String> seen = new HashSet<>();
    List<Declared> all = Lists.flatMap(searched, type -> type.named(name));
    all.removeIf(
        each -> each.isMethod() != method || (!each.span().isUsers() && each.is(Modifier.PRIVATE)));
    return Lists.filter(all, each -> seen.add(parameters(each.descriptor())));
  }

  private static Diagnostic suggest(Diagnostic fault, Instruction use, List<Declared> candidates) {
    Member member = use.member();
    Declared best =
        Collections.max(
            candidates,
            Comparator.comparingInt(each -> likeness(member.descriptor(), each.descriptor())));
    boolean alike = likeness(member.descriptor(), best.descriptor()) >= 3;
    if (candidates.size() > 1 && !alike) {
      List<Declared> listed = candidates.subList(0, Math.min(candidates.size(), MAX_LISTED));
      return fault.hint(
          "there are "
              + Wording.list(Lists.map(listed, each -> "`" + each.signature() + "`"), "and"));
    }
    Diagnostic hinted =
        fault
            .label(best.span(), "this is declared")
            .hint("did you mean `" + best.signature() + "`?");
    Instruction meant =
        new Instruction(
            use.opcode(), new Member(member.owner(), best.name(), best.descriptor()), use.span());
    // Another descriptor is an exact repair only if the stack stays as it was.
    return alike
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
