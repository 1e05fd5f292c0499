package tau.workbench.check;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Operand.Member;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.link.ClassInfo;
import tau.workbench.read.TextEdits;

/** Explains that a class cannot be found, and finds the one that was meant. */
final class MissingClasses {
  private MissingClasses() {}

  /** It is {@code certain} to be missing if only the JDK could have it. */
  static Diagnostic explain(CheckContext context, String name, Span span, boolean certain) {
    Diagnostic fault =
        certain
            ? Diagnostic.error(span, "the JDK has no class `" + name + "`")
            : Diagnostic.warning(span, "cannot find the class `" + name + "`");
    for (String meant : context.classes().similar(name)) {
      if (hasAllThatIsUsed(context, name, meant)) {
        return fault.hint("did you mean `" + meant + "`?").fix(rename(context.type(), name, meant));
      }
    }
    return certain
        ? fault
        : fault.hint("put its `.j` or `.class` file beside this one, or give `--class-path`");
  }

  private static boolean hasAllThatIsUsed(CheckContext context, String name, String meant) {
    ClassInfo found = context.classes().find(meant);
    for (Instruction use :
        Lists.flatMap(context.type().methods(), it -> it.code().instructions())) {
      if (use.operand() instanceof Member member && member.owner().equals(name)) {
        String descriptor =
            member.descriptor().replace(Descriptors.ofClass(name), Descriptors.ofClass(meant));
        Member same = new Member(meant, member.name(), descriptor);
        // A descriptor may name other classes that are misspelt too.
        if (Lists.all(context.classes().searched(same), type -> type.named(member.name()).isEmpty())
            || (!descriptor.contains(";") && context.classes().resolve(same) == null)
            || (found != null
                && use.opcode().isCall()
                && found.is(Modifier.INTERFACE) != (use.opcode() == Opcode.INVOKEINTERFACE))) {
          return false;
        }
      }
    }
    return true;
  }

  /** An edit for each place where the class names it. */
  private static Fix rename(ClassDef type, String name, String meant) {
    List<Span> lines = new ArrayList<>(List.of(type.parent().span()));
    type.interfaces().forEach(each -> lines.add(each.span()));
    type.fields().forEach(each -> lines.add(each.span()));
    for (MethodDef method : type.methods()) {
      lines.add(method.span());
      method.exceptions().forEach(each -> lines.add(each.span()));
      method.code().catches().forEach(each -> lines.add(each.span()));
      method.code().instructions().stream()
          .filter(each -> each.targets().isEmpty() && !(each.operand() instanceof Operand.Constant))
          .forEach(each -> lines.add(each.span()));
    }
    String spelling = Pattern.quote(name).replace("/", "\\E[/.]\\Q");
    String inDescriptor = "(?<=[\\s(\\[;)IJFDZBCS]L)" + spelling + "(?=;)";
    String byName = "(?<=\\s)" + spelling + "(?=$| from |[/.][^/.( ]+[( ])";
    Pattern use = Pattern.compile(inDescriptor + "|" + byName);
    List<Fix.Edit> edits = new ArrayList<>();
    for (Span line : lines) {
      for (Matcher found = use.matcher(line.text()); found.find(); ) {
        edits.add(new Fix.Edit(TextEdits.part(line, found.start(), found.end()), meant));
      }
    }
    return new Fix("Write `" + meant + "`", edits);
  }
}
