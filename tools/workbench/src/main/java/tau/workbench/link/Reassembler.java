package tau.workbench.link;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import tau.jasmin.assemble.Assembler;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Catch;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Names;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.jasmin.code.Statement.Line;
import tau.jasmin.print.Listing;
import tau.source.Source;
import tau.source.Span;

/** Assembles a class that was read from either dialect, by printing it in the embedded Jasmin's. */
public final class Reassembler {
  /** A class file keeps 16 bits of a line number. */
  private static final int LINE_MASK = 0xFFFF;

  private static final int LATEST_VERSION = 52;

  private Reassembler() {}

  /**
   * The class file, with the lines of the Jasmin text in place of any {@code .line}.
   *
   * @param version what {@code .bytecode} asks for, or 0
   */
  public static Assembler.Assembled assemble(ClassDef type, int version) {
    String file = sourceName(type.span().source());
    List<MethodDef> methods =
        type.methods().stream().map(method -> method.with(plain(method.code()))).toList();
    ClassDef plain =
        new ClassDef(
            type.access(),
            type.name(),
            type.parent(),
            type.interfaces(),
            type.fields(),
            methods,
            file,
            "",
            type.span());
    Assembler.Assembled assembled = Assembler.assemble(Listing.bare(plain).text());
    byte[] bytes = assembled.bytes();
    bytes[ClassFiles.VERSION_OFFSET] =
        (byte) Math.max(bytes[ClassFiles.VERSION_OFFSET], Math.min(version, LATEST_VERSION));
    return assembled;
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
  public static Span place(ClassDef type, String methodName, int line) {
    for (MethodDef method : type.methods()) {
      for (Statement statement :
          method.name().equals(methodName) ? method.code().statements() : List.<Statement>of()) {
        if (statement instanceof Instruction instruction
            && (instruction.span().line() & LINE_MASK) == line) {
          return instruction.span();
        }
      }
    }
    return type.span();
  }

  /** Labels get a prefix, as one dialect's name may be another's keyword; variables are dropped. */
  private static Code plain(Code code) {
    List<Statement> statements = new ArrayList<>();
    for (Statement statement : code.statements()) {
      if (statement instanceof Label label) {
        statements.add(new Label(renamed(label.name()), label.span(), null));
      } else if (statement instanceof Instruction instruction) {
        List<String> targets = instruction.targets();
        statements.add(new Line(instruction.span().line() & LINE_MASK));
        statements.add(
            targets.isEmpty()
                ? instruction
                : instruction.withTargets(targets.stream().map(Reassembler::renamed).toList()));
      }
    }
    List<Catch> catches =
        code.catches().stream()
            .map(
                each ->
                    new Catch(
                        each.type(),
                        renamed(each.from()),
                        renamed(each.to()),
                        renamed(each.handler()),
                        each.span()))
            .toList();
    return new Code(code.stack(), code.locals(), statements, catches, List.of(), code.end());
  }

  private static String renamed(String label) {
    return "_" + label;
  }
}
