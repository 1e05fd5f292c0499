package tau.workbench.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Catch;
import tau.jasmin.code.Code.Limit;
import tau.jasmin.code.Code.Variable;
import tau.jasmin.code.Form;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Line;
import tau.jasmin.code.Statement.SlotName;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Rejection;
import tau.source.Span;

/** Reads the lines between {@code .method} and {@code .end method}. */
final class CodeReader {
  private static final int MAX_NUMBER = 65_535;

  /** Stands for a limit that could not be read, and so is not to be complained of again. */
  private static final Limit UNREADABLE = new Limit(MAX_NUMBER, Span.NONE);

  private final String currentClass;
  private final List<Diagnostic> faults;
  private final List<Statement> statements = new ArrayList<>();
  private final List<Catch> catches = new ArrayList<>();
  private final List<Variable> variables = new ArrayList<>();
  private final List<ClassRef> exceptions = new ArrayList<>();
  private final Map<String, String> signatures = new HashMap<>();
  private final LabelTable labels;
  private Limit stack = Limit.MISSING;
  private Limit locals = Limit.MISSING;
  private @Nullable SwitchReader openSwitch;
  private boolean switchIsSound;

  CodeReader(String currentClass, List<Diagnostic> faults) {
    this.currentClass = currentClass;
    this.faults = faults;
    this.labels = new LabelTable(statements, faults);
  }

  List<ClassRef> exceptions() {
    return exceptions;
  }

  /** The generic types that {@code .var} lines give, by slot and name. */
  Map<String, String> signatures() {
    return signatures;
  }

  List<JasminFile.LabelUse> labelUses() {
    return labels.resolvedUses();
  }

  Code finish(Span end) {
    closeSwitch();
    return new Code(stack, locals, List.copyOf(labels.resolve()), catches, variables, end);
  }

  void read(TokenLine line) {
    if (openSwitch != null && openSwitch.takes(line)) {
      readCase(openSwitch, line);
      return;
    }
    closeSwitch();
    if (line.peek(0).text().startsWith(".") && !line.isAt(1, ":")) {
      readDirective(line);
      return;
    }
    try {
      if (line.isAt(1, ":")) {
        readLabel(line);
      }
      if (line.remaining() > 0) {
        readInstruction(line);
      }
    } catch (Rejection e) {
      statements.add(new Statement.Gap());
      throw e;
    }
  }

  private void readLabel(TokenLine line) {
    JasminToken name = line.word("a label");
    line.expect(":");
    boolean isOffset = Offsets.isAbsolute(name.text()) && line.remaining() > 0;
    if (name.isNumeric() && !isOffset) {
      line.report(
          name.error(
              "a label cannot start with `" + name.text().charAt(0) + "`",
              "start it with a letter, as in `L1`"));
    } else if (!isOffset && line.remaining() > 0) {
      JasminToken next = line.peek(0);
      String hint = "start a new line after `" + name.text() + ":`";
      Fix fix =
          TextEdits.replace(TextEdits.part(next.span(), 0, 0), TextEdits.lineBreak(name.span()));
      line.report(next.error("a label needs a line of its own", hint).fix(fix));
    }
    Directives.checkNotReserved(line, name, "a label");
    labels.define(name);
  }

  private void readInstruction(TokenLine line) {
    JasminToken name = line.plainWord("an instruction");
    Opcode opcode = Mnemonics.find(name.text());
    if (opcode == null) {
      Mnemonics.Unknown unknown = Mnemonics.explain(name);
      opcode = unknown.meant();
      if (opcode == null && line.remaining() == 0) {
        labels.defineOrReport(name, unknown.fault());
        return;
      } else if (opcode == null) {
        throw unknown.fault().rejection();
      }
      line.report(unknown.fault());
      if (unknown.operand() != null) {
        statements.add(new Instruction(opcode, unknown.operand(), line.span()));
        return;
      }
    }
    if (opcode == Opcode.TABLESWITCH || opcode == Opcode.LOOKUPSWITCH) {
      openSwitch = new SwitchReader(opcode, line.span(), labels.uses());
      switchIsSound = false;
      openSwitch.readHead(line);
      switchIsSound = true;
    } else if (opcode == Opcode.WIDE) {
      line.end();
    } else if (opcode.form() == Form.LABEL && line.remaining() > 0) {
      JasminToken use = line.peek(0);
      Instruction jump = InstructionReader.read(opcode, line, currentClass);
      labels.uses().add(new JasminToken(use.kind(), jump.targets().get(0), use.span()));
      statements.add(jump);
    } else {
      statements.add(InstructionReader.read(opcode, line, currentClass));
    }
  }

  /** After a fault in a switch, the rest of it is passed over. */
  private void readCase(SwitchReader reader, TokenLine line) {
    boolean sound = switchIsSound;
    switchIsSound = false;
    openSwitch = line.isAt(0, "default") ? null : reader;
    if (sound) {
      statements.add(new Statement.Gap());
      Instruction whole = reader.readCase(line);
      statements.remove(statements.size() - 1);
      switchIsSound = true;
      if (whole != null) {
        statements.add(whole);
      }
    }
  }

  private void closeSwitch() {
    if (openSwitch != null && switchIsSound) {
      faults.add(openSwitch.unfinished());
      statements.add(new Statement.Gap());
    }
    openSwitch = null;
  }

  private void readDirective(TokenLine line) {
    JasminToken directive = line.take("");
    switch (directive.text()) {
      case ".limit" -> readLimit(line);
      case ".line" ->
          statements.add(
              new Line(NumberReader.between(line, "a line number", 0, MAX_NUMBER), line.span()));
      case ".throws" ->
          exceptions.add(new ClassRef(TypeReader.className(line, false), line.span()));
      case ".catch" -> readCatch(line);
      case ".var" -> readVariable(line);
      default -> {
        if (Directives.meant(directive).orElse("").equals(".limit")) {
          forgiveMissingLimits();
        }
        throw Directives.unknown(directive).rejection();
      }
    }
    line.end();
  }

  void forgiveMissingLimits() {
    stack = stack.span().isUsers() ? stack : UNREADABLE;
    locals = locals.span().isUsers() ? locals : UNREADABLE;
  }

  private void readLimit(TokenLine line) {
    line.usage(line.isAt(0, "stack") ? ".limit stack 4" : ".limit locals 2");
    try {
      JasminToken what = line.take("`stack` or `locals`");
      if (!what.is("stack") && !what.is("locals") && !what.is("vars")) {
        throw line.unexpected(what, "`stack` or `locals`");
      }
      Limit limit =
          new Limit(NumberReader.between(line, "the number of slots", 0, MAX_NUMBER), line.span());
      stack = what.is("stack") ? limit : stack;
      locals = what.is("stack") ? locals : limit;
      readSlotNames(line.span());
    } catch (Rejection e) {
      forgiveMissingLimits();
      throw e;
    }
  }

  /**
   * Our own listings name the slots in a comment, {@code ; 0: x, 1: y}, which a debugger can use.
   */
  private void readSlotNames(Span limit) {
    String whole = limit.source().lineSpan(limit.line()).text();
    int comment = whole.indexOf("; ");
    for (String part : comment < 0 ? new String[0] : whole.substring(comment + 2).split(", ", -1)) {
      if (part.matches("\\d{1,4}: \\S+")) {
        int colon = part.indexOf(':');
        statements.add(
            new SlotName(Integer.parseInt(part.substring(0, colon)), part.substring(colon + 2)));
      }
    }
  }

  private void readCatch(TokenLine line) {
    line.usage(".catch java/lang/Exception from Start to End using Handler");
    String type = line.skip("all") ? null : TypeReader.className(line, false);
    catches.add(
        new Catch(type, place(line, "from"), place(line, "to"), place(line, "using"), line.span()));
  }

  private void readVariable(TokenLine line) {
    line.usage(".var 1 is count I from Start to End");
    int slot = InstructionReader.slot(line);
    line.expect("is");
    JasminToken token = line.word("the variable's name");
    Directives.checkNotReserved(line, token, "a variable");
    String name = TypeReader.memberName(token, 0, token.text().length(), "variable");
    String type = TypeReader.fieldType(line.word("the variable's type"));
    if (line.skip("signature")) {
      signatures.put(slot + " " + name, line.string("a signature"));
    }
    variables.add(
        line.remaining() == 0
            ? new Variable(slot, name, type, null, null, line.span())
            : new Variable(slot, name, type, place(line, "from"), place(line, "to"), line.span()));
  }

  private String place(TokenLine line, String keyword) {
    line.expect(keyword);
    return labels.useOrOffset(line.plainWord("a label"));
  }
}
