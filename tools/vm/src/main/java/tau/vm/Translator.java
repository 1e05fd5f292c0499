package tau.vm;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import tau.jasmin.code.Form;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Statement;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.Frames;
import tau.jasmin.flow.OperandStack;
import tau.util.Lists;

/** Turns the instructions of a method into steps, when it is first called. */
final class Translator implements Opcodes {
  /** Slots above the operand stack, through which a shuffle moves values. */
  private static final int SCRATCH = 4;

  private final VmMethod method;
  private final List<Statement> statements;
  private final Frames frames;
  private final boolean metered;
  private final CopyFolding steps;
  private final List<VmStep> jumps = new ArrayList<>();

  /** For each label, by its index among the statements, the address of its step. */
  private final int[] addresses;

  Translator(VmMethod method, CodeSpace code) {
    this.method = method;
    this.statements = method.def.code().statements();
    this.frames = Frames.of(method.owner.def.name(), method.def);
    this.metered = code.metered;
    this.steps = new CopyFolding(code);
    this.addresses = new int[statements.size()];
  }

  VmMethod.Body translate() {
    List<Site> sites = new ArrayList<>();
    int entry = steps.label();
    int line = -1;
    for (int index = 0; index < statements.size(); index++) {
      Statement statement = statements.get(index);
      FrameState frame = frames.before(index);
      if (statement instanceof Statement.Line directive) {
        line = directive.number();
      } else if (statement instanceof Statement.Label) {
        addresses[index] = steps.label();
      } else if (statement instanceof Instruction && frame != null) {
        Site site = new Site(method, index, line, frame);
        sites.add(site);
        if (metered) {
          steps.add(new VmStep(VmStep.TICK, site));
        }
        translate(site, metered ? site.instruction() : shortened(site.instruction()));
      }
    }
    for (VmStep jump : jumps) {
      aim(jump);
    }
    int size = method.locals + Math.max(1, frames.maxStack()) + SCRATCH;
    return new VmMethod.Body(entry, size, handlers(), sites);
  }

  /** Replaces a goto that leads straight to a return with that return. */
  private Instruction shortened(Instruction instruction) {
    if (!instruction.opcode().isGoto()) {
      return instruction;
    }
    int label = frames.flow().at(instruction.targets().get(0));
    Instruction landing = (Instruction) statements.get(frames.flow().instructionFrom(label));
    return landing.opcode().isReturn() ? landing : instruction;
  }

  private void translate(Site site, Instruction instruction) {
    Opcode opcode = instruction.opcode();
    if (opcode.isShuffle()) {
      shuffle(site, opcode);
    } else if (opcode != Opcode.NOP) {
      narrow(site, instruction);
      VmStep step = new VmStep(opcodeOf(instruction), site);
      takeStackOperands(step, instruction.takes().size());
      step.to = instruction.gives().equals("V") ? 0 : step.first;
      takeWrittenOperand(step, instruction);
      if (opcode.isStore()) {
        steps.addStore(step);
      } else if (opcode.isCall() || opcode == Opcode.MULTIANEWARRAY) {
        steps.add(step);
      } else {
        steps.addFolding(step, instruction.takes().size());
      }
      if (opcode.isJsr()) {
        steps.label();
      }
    }
  }

  /** Instructions that differ only in their spelling or their type of number share an opcode. */
  private static int opcodeOf(Instruction instruction) {
    if (instruction.operand() instanceof Operand.Constant constant) {
      return constant.value() instanceof String ? LDC : ILOAD;
    }
    Form form = instruction.opcode().form();
    if (form == Form.CLASS || form == Form.FIELD || form == Form.CONSTANT) {
      return VmStep.SERVICE;
    }
    return switch (instruction.opcode().general()) {
      case ILOAD, LLOAD, FLOAD, DLOAD, ISTORE, LSTORE, FSTORE, DSTORE -> ILOAD;
      case ALOAD, ASTORE -> ALOAD;
      case ACONST_NULL -> LDC;
      case IINC -> IADD;
      case GOTO_W -> GOTO;
      case JSR_W -> JSR;
      case LRETURN, FRETURN, DRETURN -> IRETURN;
      default -> instruction.opcode().code();
    };
  }

  private void takeStackOperands(VmStep step, int count) {
    OperandStack stack = step.site.frame.stack();
    step.y = count > 0 ? slotAbove(stack.pop(1)) : VmStep.CONSTANT;
    step.x = count > 1 ? slotAbove(stack.pop(2)) : 0;
    step.first = slotAbove(stack.pop(count));
  }

  private int slotAbove(OperandStack stack) {
    return method.locals + stack.slots();
  }

  private void takeWrittenOperand(VmStep step, Instruction instruction) {
    Operand operand = instruction.operand();
    if (operand instanceof Operand.Constant constant) {
      if (constant.value() instanceof String text) {
        step.operand = text.intern();
      } else {
        step.constant = Slots.unbox(constant.value());
      }
    } else if (operand instanceof Operand.Increment increment) {
      step.x = increment.slot();
      step.to = increment.slot();
      step.constant = increment.amount();
    } else if (instruction.opcode().isStore()) {
      step.to = instruction.slot();
    } else if (operand instanceof Operand.Local local) {
      step.y = local.slot();
    } else if (!instruction.targets().isEmpty()) {
      jumps.add(step);
    }
  }

  /** The JVM cuts an int down to size when it is returned or stored as a smaller type. */
  private void narrow(Site site, Instruction instruction) {
    String type =
        switch (instruction.opcode()) {
          case IRETURN -> method.def.result();
          case PUTFIELD, PUTSTATIC -> instruction.member().descriptor();
          default -> "I";
        };
    int kind = "BCSZ".indexOf(type);
    if (kind >= 0) {
      VmStep step = new VmStep(type.equals("Z") ? IAND : I2B + kind, site);
      step.to = slotAbove(site.frame.stack().pop(1));
      step.x = step.to;
      step.y = type.equals("Z") ? VmStep.CONSTANT : step.to;
      step.constant = 1;
      steps.add(step);
    }
  }

  /** Follows the letters of the instruction table, such as {@code ab:bab} for dup_x1. */
  private void shuffle(Site site, Opcode opcode) {
    String before = opcode.pops();
    String after = opcode.pushes();
    int bottom = slotAbove(site.frame.stack()) - before.length();
    int source = bottom;
    if (!after.isEmpty() && !after.startsWith(before)) {
      source = bottom + after.length();
      for (int i = 0; i < before.length(); i++) {
        copy(site, bottom + i, source + i);
      }
    }
    for (int i = source == bottom ? before.length() : 0; i < after.length(); i++) {
      copy(site, source + before.indexOf(after.charAt(i)), bottom + i);
    }
  }

  private void copy(Site site, int from, int to) {
    VmStep step = new VmStep(DUP, site);
    step.y = from;
    step.to = to;
    steps.add(step);
  }

  private void aim(VmStep jump) {
    Instruction instruction = jump.site.instruction();
    if (instruction.operand() instanceof Operand.Cases cases) {
      jump.operand = new JumpTable(cases.keys(), Lists.map(cases.labels(), this::addressOf));
    }
    jump.target = addressOf(Lists.last(instruction.targets()));
  }

  private int addressOf(String label) {
    return addresses[frames.flow().at(label)];
  }

  private List<VmMethod.CatchTarget> handlers() {
    return Lists.map(
        Lists.filter(frames.flow().handlers(), it -> frames.before(it.target()) != null),
        it -> new VmMethod.CatchTarget(it, addresses[it.target()]));
  }
}
