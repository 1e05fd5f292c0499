package tau.workbench.link;

import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.ClassNode;
import tau.jasmin.assemble.Assembler;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Catch;
import tau.jasmin.code.Code.Variable;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Names;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.jasmin.code.Statement.Line;
import tau.jasmin.print.Listing;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.read.ClassMetadata;

/** Assembles a class that was read from either dialect, by printing it in the embedded Jasmin's. */
public final class Reassembler {
  /** A class file keeps 16 bits of a line number. */
  private static final int LINE_MASK = 0xFFFF;

  /** Where the line numbers, the variables and the source's name come from. */
  public enum Numbering {
    AS_WRITTEN,
    /** Jasmin's {@code -g}: the lines of the text take the place of any {@code .line}. */
    TEXT_LINES,
    /** So that a stack trace points into the text: its lines and its name, and no variables. */
    FOR_RUNNING
  }

  private Reassembler() {}

  /** The class with all that its text says of it. */
  public static Assembler.Assembled assemble(
      ClassDef type, Numbering numbering, ClassMetadata metadata, Classes classes) {
    Assembler.Assembled plain = assemble(type, numbering);
    String source = sourceFile(type, numbering);
    if (!AttributeWriter.isNeeded(type, metadata) && Names.safeFile(source).equals(source)) {
      return plain;
    }
    ClassNode node = ClassFiles.whole(plain.bytes());
    node.sourceFile = source;
    return new Assembler.Assembled(
        plain.name(), AttributeWriter.write(node, type, metadata, new Subtyping(classes)));
  }

  /** The class without its metadata. */
  public static Assembler.Assembled assemble(ClassDef type, Numbering numbering) {

    List<MethodDef> methods =
        Lists.map(type.methods(), method -> method.with(plain(method.code(), numbering)));
    ClassDef plain = type.with(methods).withSourceFile(sourceFile(type, numbering));
    return Assembler.assemble(Listing.bare(plain).text());
  }

  /** The name of its source that a class should record. */
  private static String sourceFile(ClassDef type, Numbering numbering) {
    Source source = type.span().source();
    if (numbering == Numbering.FOR_RUNNING) {
      return sourceName(source);
    }
    return type.sourceFile().isEmpty() ? new File(source.name()).getName() : type.sourceFile();
  }

  /** What stack traces call a Jasmin file. */
  public static String sourceName(Source source) {
    return Names.safeFile(new File(source.name()).getName());
  }

  /** The line of a file that a number from a stack trace stands for; they differ past 65,535. */
  public static int line(List<ClassDef> classes, String methodName, int number) {
    for (ClassDef type : classes) {
      if (type.span().source().lineCount() > LINE_MASK) {
        int line = place(type, methodName, number).line();
        if ((line & LINE_MASK) == number) {
          return line;
        }
      }
    }
    return number;
  }

  /** The place in a class's text that a line number from a stack trace stands for. */
  private static Span place(ClassDef type, String methodName, int line) {
    for (MethodDef method : Lists.filter(type.methods(), each -> each.name().equals(methodName))) {
      for (Instruction instruction : method.code().instructions()) {
        if ((instruction.span().line() & LINE_MASK) == line) {
          return instruction.span();
        }
      }
    }
    return type.span();
  }

  /** Labels get a prefix, as one dialect's name may be another's keyword. */
  private static Code plain(Code code, Numbering numbering) {
    List<Statement> statements = new ArrayList<>();
    for (Statement statement : code.statements()) {
      if (statement instanceof Label label) {
        statements.add(new Label(renamed(label.name()), label.span(), null));
      } else if (statement instanceof Line && numbering == Numbering.AS_WRITTEN) {
        statements.add(statement);
      } else if (statement instanceof Instruction instruction) {
        List<String> targets = Lists.map(instruction.targets(), Reassembler::renamed);
        if (numbering != Numbering.AS_WRITTEN) {
          statements.add(new Line(instruction.span().line() & LINE_MASK));
        }
        statements.add(targets.isEmpty() ? instruction : instruction.withTargets(targets));
      }
    }
    List<Catch> catches = Lists.map(code.catches(), Reassembler::renamed);
    List<Variable> variables = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Variable each : code.variables()) {
      String key = each.slot() + " " + each.name() + " " + each.from() + " " + each.to();
      if (numbering != Numbering.FOR_RUNNING && isWritable(each.name()) && seen.add(key)) {
        variables.add(renamed(each));
      }
    }
    return new Code(code.stack(), code.locals(), statements, catches, variables, code.end());
  }

  /** The embedded Jasmin has no way to quote a keyword of its own. */
  private static boolean isWritable(String name) {
    return !Names.isReservedEverywhere(name) && !name.equals("strictfp");
  }

  private static Catch renamed(Catch it) {
    return new Catch(
        it.type(), renamed(it.from()), renamed(it.to()), renamed(it.handler()), it.span());
  }

  private static Variable renamed(Variable variable) {
    String from = variable.from() == null ? null : renamed(variable.from());
    String to = variable.to() == null ? null : renamed(variable.to());
    return new Variable(
        variable.slot(), variable.name(), variable.descriptor(), from, to, Span.NONE);
  }

  private static String renamed(String label) {
    return "_" + label;
  }
}
