package tau.jasmin.print;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Modifier;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Catch;
import tau.jasmin.code.Code.Variable;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Names;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Comment;
import tau.jasmin.code.Statement.Label;
import tau.jasmin.code.Statement.Line;

/** The Jasmin text of a class, which knows the line that each statement went to. */
public final class Listing {
  private static final int COMMENT_COLUMN = 36;
  private static final String PADDING = " ".repeat(COMMENT_COLUMN) + "; ";
  private static final int MAX_COMMENT = 200;
  private static final int CLASS_FLAGS =
      Modifier.PUBLIC | Modifier.FINAL | Modifier.ABSTRACT | ClassDef.ANNOTATION | ClassDef.ENUM;
  private static final String INDENT = "    ";

  private final ClassDef type;
  private final boolean commented;
  private final StringBuilder out = new StringBuilder();
  private final IdentityHashMap<MethodDef, int[]> lines = new IdentityHashMap<>();
  private final @Nullable Consumer<String> reader;
  private final IdentityHashMap<Object, Extras> extras;
  private int lineCount;
  private int handedOn;

  /** Further access words of a class, field or method, and directives to follow its line. */
  public record Extras(String access, List<String> directives) {
    static final Extras NONE = new Extras("", List.of());
  }

  private Listing(
      ClassDef type,
      boolean commented,
      @Nullable Consumer<String> reader,
      IdentityHashMap<Object, Extras> extras) {
    this.extras = extras;
    this.reader = reader;
    this.type = type;
    this.commented = commented;
    printClass();
  }

  /** For people: with the stack after each instruction. */
  public static Listing of(ClassDef type) {
    return of(type, new IdentityHashMap<>());
  }

  /** With more said of some of the declarations. */
  public static Listing of(ClassDef type, IdentityHashMap<Object, Extras> extras) {
    return new Listing(type, true, null, extras);
  }

  /** For the assembler alone: without the comments that need the frame analysis. */
  public static Listing bare(ClassDef type) {
    return new Listing(type, false, null, new IdentityHashMap<>());
  }

  /** Hands the text to a reader as it is printed, a method at a time. */
  public static Listing inParts(ClassDef type, boolean commented, Consumer<String> reader) {
    return new Listing(type, commented, reader, new IdentityHashMap<>());
  }

  public String text() {
    return out.toString();
  }

  /** The line, counted from 1, of a statement in one of this class's methods. */
  public int line(MethodDef method, int index) {
    return requireNonNull(lines.get(method))[index];
  }

  private void printClass() {
    printHeading(type.comment());
    if (!type.sourceFile().isEmpty()) {
      print(".source " + Names.safeFile(type.sourceFile()));
    }
    String directive = Modifier.isInterface(type.access()) ? ".interface " : ".class ";
    int flags = type.access() & CLASS_FLAGS;
    print(directive + Syntax.access(flags) + extras(type).access() + Syntax.name(type.name()));
    print(".super " + Syntax.name(type.parent().name()));
    for (ClassRef implemented : type.interfaces()) {
      print(".implements " + Syntax.name(implemented.name()));
    }
    printDirectives(type);
    if (!type.fields().isEmpty()) {
      print("");
    }
    for (FieldDef field : type.fields()) {
      String quote = Names.isReserved(field.name()) ? "'" : "";
      String name =
          quote + Syntax.name(field.name()) + quote + " " + Syntax.name(field.descriptor());
      String value = field.value() == null ? "" : " = " + Syntax.constant(field.value());
      print(
          ".field " + Syntax.access(field.access()) + extras(field).access() + name + value,
          field.comment());
      printDirectives(field);
    }
    for (MethodDef method : type.methods()) {
      print("");
      printHeading(method.comment());
      String access = Syntax.access(method.access()) + extras(method).access();
      print(".method " + access + Syntax.name(method.name() + method.descriptor()));
      printDirectives(method);
      for (ClassRef thrown : method.exceptions()) {
        print(INDENT + ".throws " + Syntax.name(thrown.name()));
      }
      if (method.code().hasInstructions()) {
        printCode(method);
      }
      print(".end method");
      handOn();
    }
    handOn();
  }

  private void handOn() {
    if (reader != null) {
      reader.accept(out.substring(handedOn));
      handedOn = out.length();
    }
  }

  private Extras extras(Object declaration) {
    return extras.getOrDefault(declaration, Extras.NONE);
  }

  private void printDirectives(Object declaration) {
    extras(declaration).directives().forEach(this::print);
  }

  private void printCode(MethodDef method) {
    Code code = method.code();
    SymbolicStack stack = commented ? new SymbolicStack(type.name(), method) : null;
    String names = stack == null ? "" : String.join(", ", stack.locals().summary());
    print(INDENT + ".limit locals " + code.locals().slots(), names);
    print(INDENT + ".limit stack " + code.stack().slots());
    printTables(code);
    int[] places = new int[code.statements().size()];
    lines.put(method, places);
    for (int i = 0; i < places.length; i++) {
      places[i] = lineCount + 1;
      Statement statement = code.statements().get(i);
      if (statement instanceof Instruction instruction) {
        printInstruction(
            instruction, stack != null && instruction.opcode().continues() ? stack.after(i) : "");
      } else if (statement instanceof Label label) {
        print(Syntax.name(label.name()) + ":");
      } else if (statement instanceof Comment comment) {
        print(INDENT + "; " + Syntax.oneLine(comment.text(), MAX_COMMENT));
      } else if (statement instanceof Line line) {
        print(INDENT + ".line " + line.number());
      }
    }
  }

  private void printTables(Code code) {
    for (Variable variable : code.variables()) {
      String name = Syntax.name(variable.name()) + " " + Syntax.name(variable.descriptor());
      String range = range(variable.from(), variable.to());
      print(INDENT + ".var " + variable.slot() + " is " + name + range);
    }
    for (Catch handler : code.catches()) {
      String caught = handler.type() == null ? "all" : Syntax.name(handler.type());
      String using = " using " + Syntax.name(handler.handler());
      print(INDENT + ".catch " + caught + range(handler.from(), handler.to()) + using);
    }
  }

  private static String range(@Nullable String from, @Nullable String to) {
    return from == null || to == null
        ? ""
        : " from " + Syntax.name(from) + " to " + Syntax.name(to);
  }

  private void printInstruction(Instruction instruction, String stack) {
    boolean expressible = instruction.opcode() != Opcode.INVOKEDYNAMIC;
    print(INDENT + Syntax.of(instruction), expressible ? stack : stack + " (not in Jasmin)");
    if (instruction.operand() instanceof Operand.Cases cases) {
      boolean table = instruction.opcode() == Opcode.TABLESWITCH;
      for (int i = 0; i < cases.keys().size(); i++) {
        String key = cases.keys().get(i).toString();
        String label = Syntax.name(cases.labels().get(i));
        print(INDENT + INDENT + (table ? label : key + " : " + label), table ? key : "");
      }
      print(INDENT + INDENT + "default : " + Syntax.name(cases.otherwise()));
    }
  }

  private void printHeading(String comment) {
    if (!comment.isEmpty()) {
      for (String line : comment.stripTrailing().split("\n", -1)) {
        print(("; " + Syntax.oneLine(line, MAX_COMMENT)).stripTrailing());
      }
    }
  }

  private void print(String line, String comment) {
    out.append(line);
    if (!comment.isEmpty()) {
      out.append(PADDING, Math.min(line.length(), COMMENT_COLUMN - 1), COMMENT_COLUMN + 2);
      out.append(Syntax.oneLine(comment, 2 * MAX_COMMENT));
    }
    print("");
  }

  private void print(String line) {
    out.append(line).append('\n');
    lineCount++;
  }
}
