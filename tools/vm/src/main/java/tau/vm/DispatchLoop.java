package tau.vm;

import static tau.vm.Slots.asDouble;
import static tau.vm.Slots.asFloat;
import static tau.vm.Slots.bits;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The loop that gives the instructions their meaning, in a plain run, a count and a trace alike.
 *
 * <p>An int is held sign-extended in a long, a float or double as its bits. Where an instruction
 * fails, the same operation fails here in Java, and {@link Faults} words the exception.
 */
@SuppressWarnings("NullAway") // Using the program's null is how its NullPointerException arises.
final class DispatchLoop implements Opcodes {
  private DispatchLoop() {}

  /** Runs until a step fails or needs {@link Services}, and leaves the stack at that step. */
  static void run(CallStack stack, Meter meter) {
    long[] values = stack.values;
    Object[] refs = stack.references;
    long[] links = stack.links;
    VmStep[] code = stack.code.steps;
    int base = stack.base;
    int pc = stack.pc;
    VmStep step = code[pc];
    try {
      while (true) {
        // A call fetches no operands: they stay where they are, as the new frame's first locals.
        if (step.opcode == VmStep.CALL) {
          if (base + step.reach >= values.length
              || (step.receiver != null && step.receiver != classOf(refs[base + step.first]))) {
            return;
          }
          links[base + step.first] = CallStack.link(base, pc);
          base += step.first;
          pc = step.target;
          step = code[pc];
          continue;
        }
        long x = values[base + step.x];
        long y = step.y == VmStep.CONSTANT ? step.constant : values[base + step.y];
        int to = base + step.to;
        boolean jumps = false;
        switch (step.opcode) {
          // Every load, store, constant and shuffle is a copy from one slot to another.
          case ILOAD -> values[to] = y;
          case ALOAD -> refs[to] = refs[base + step.y];
          case LDC -> refs[to] = step.operand;
          case DUP -> {
            values[to] = y;
            refs[to] = refs[base + step.y];
          }

          case IADD -> values[to] = (int) (x + y);
          case ISUB -> values[to] = (int) (x - y);
          case IMUL -> values[to] = (int) (x * y);
          case IDIV -> values[to] = (int) x / (int) y;
          case IREM -> values[to] = (int) x % (int) y;
          case INEG -> values[to] = (int) -y;
          case ISHL -> values[to] = (int) (x << (y & 31));
          case ISHR -> values[to] = (int) x >> (int) y;
          case IUSHR -> values[to] = (long) ((int) x >>> (int) y);

          case LADD -> values[to] = x + y;
          case LSUB -> values[to] = x - y;
          case LMUL -> values[to] = x * y;
          case LDIV -> values[to] = x / y;
          case LREM -> values[to] = x % y;
          case LNEG -> values[to] = -y;
          case LSHL -> values[to] = x << y;
          case LSHR -> values[to] = x >> y;
          case LUSHR -> values[to] = x >>> y;
          case LCMP -> values[to] = Long.compare(x, y);

          case IAND, LAND -> values[to] = x & y;
          case IOR, LOR -> values[to] = x | y;
          case IXOR, LXOR -> values[to] = x ^ y;

          case FADD -> values[to] = bits(asFloat(x) + asFloat(y));
          case FSUB -> values[to] = bits(asFloat(x) - asFloat(y));
          case FMUL -> values[to] = bits(asFloat(x) * asFloat(y));
          case FDIV -> values[to] = bits(asFloat(x) / asFloat(y));
          case FREM -> values[to] = bits(asFloat(x) % asFloat(y));
          case FNEG -> values[to] = bits(-asFloat(y));
          case FCMPL -> values[to] = compare(asFloat(x), asFloat(y), -1);
          case FCMPG -> values[to] = compare(asFloat(x), asFloat(y), 1);

          case DADD -> values[to] = bits(asDouble(x) + asDouble(y));
          case DSUB -> values[to] = bits(asDouble(x) - asDouble(y));
          case DMUL -> values[to] = bits(asDouble(x) * asDouble(y));
          case DDIV -> values[to] = bits(asDouble(x) / asDouble(y));
          case DREM -> values[to] = bits(asDouble(x) % asDouble(y));
          case DNEG -> values[to] = bits(-asDouble(y));
          case DCMPL -> values[to] = compare(asDouble(x), asDouble(y), -1);
          case DCMPG -> values[to] = compare(asDouble(x), asDouble(y), 1);

          case I2L -> values[to] = y;
          case L2I -> values[to] = (int) y;
          case I2B -> values[to] = (byte) y;
          case I2C -> values[to] = (char) y;
          case I2S -> values[to] = (short) y;
          case I2F, L2F -> values[to] = bits((float) y);
          case I2D, L2D -> values[to] = bits((double) y);
          case F2I -> values[to] = (int) asFloat(y);
          case F2L -> values[to] = (long) asFloat(y);
          case F2D -> values[to] = bits((double) asFloat(y));
          case D2I -> values[to] = (int) asDouble(y);
          case D2L -> values[to] = (long) asDouble(y);
          case D2F -> values[to] = bits((float) asDouble(y));

          case IFEQ -> jumps = y == 0;
          case IFNE -> jumps = y != 0;
          case IFLT -> jumps = y < 0;
          case IFGE -> jumps = y >= 0;
          case IFGT -> jumps = y > 0;
          case IFLE -> jumps = y <= 0;
          case IF_ICMPEQ -> jumps = x == y;
          case IF_ICMPNE -> jumps = x != y;
          case IF_ICMPLT -> jumps = x < y;
          case IF_ICMPGE -> jumps = x >= y;
          case IF_ICMPGT -> jumps = x > y;
          case IF_ICMPLE -> jumps = x <= y;
          case IF_ACMPEQ -> jumps = refs[base + step.x] == refs[base + step.y];
          case IF_ACMPNE -> jumps = refs[base + step.x] != refs[base + step.y];
          case IFNULL -> jumps = refs[base + step.y] == null;
          case IFNONNULL -> jumps = refs[base + step.y] != null;
          case GOTO -> jumps = true;
          case JSR -> {
            refs[to] = pc;
            jumps = true;
          }

          // These and the returns set pc to just before where the run goes on.
          case TABLESWITCH -> pc = ((JumpTable) step.operand).index((int) y, step.target) - 1;
          case LOOKUPSWITCH -> pc = ((JumpTable) step.operand).search((int) y, step.target) - 1;
          case RET -> pc = (Integer) refs[base + step.y];
          case IRETURN, ARETURN, RETURN -> {
            int below = CallStack.baseOf(links[base]);
            pc = CallStack.pcOf(links[base]);
            if (step.opcode == IRETURN) {
              values[below + code[pc].to] = y;
            } else if (step.opcode == ARETURN) {
              refs[below + code[pc].to] = refs[base + step.y];
            }
            base = below;
          }

          case IALOAD -> values[to] = ((int[]) refs[base + step.x])[(int) y];
          case LALOAD -> values[to] = ((long[]) refs[base + step.x])[(int) y];
          case FALOAD -> values[to] = bits(((float[]) refs[base + step.x])[(int) y]);
          case DALOAD -> values[to] = bits(((double[]) refs[base + step.x])[(int) y]);
          case CALOAD -> values[to] = ((char[]) refs[base + step.x])[(int) y];
          case SALOAD -> values[to] = ((short[]) refs[base + step.x])[(int) y];
          case BALOAD -> values[to] = loadByte(refs[base + step.x], (int) y);
          case AALOAD -> refs[to] = ((Object[]) refs[base + step.x])[(int) y];
          case IASTORE -> ((int[]) refs[base + step.first])[(int) x] = (int) y;
          case LASTORE -> ((long[]) refs[base + step.first])[(int) x] = y;
          case FASTORE -> ((float[]) refs[base + step.first])[(int) x] = asFloat(y);
          case DASTORE -> ((double[]) refs[base + step.first])[(int) x] = asDouble(y);
          case CASTORE -> ((char[]) refs[base + step.first])[(int) x] = (char) y;
          case SASTORE -> ((short[]) refs[base + step.first])[(int) x] = (short) y;
          case BASTORE -> storeByte(refs[base + step.first], (int) x, (byte) y);
          case AASTORE -> ((Object[]) refs[base + step.first])[(int) x] = refs[base + step.y];
          case ARRAYLENGTH -> values[to] = Array.getLength(refs[base + step.y]);

          case VmStep.GET_VALUE -> values[to] = holder(step, refs, base).values[step.index];
          case VmStep.PUT_VALUE -> holder(step, refs, base).values[step.index] = y;
          case VmStep.GET_REFERENCE -> refs[to] = holder(step, refs, base).references[step.index];
          case VmStep.PUT_REFERENCE ->
              holder(step, refs, base).references[step.index] = refs[base + step.y];
          case CHECKCAST -> refs[to] = step.type.cast(refs[base + step.y]);
          case INSTANCEOF -> values[to] = step.type.isInstance(refs[base + step.y]) ? 1 : 0;

          case VmStep.TICK -> {
            if (!meter.admits(step.site)) {
              return;
            }
          }
          default -> {
            return;
          }
        }
        // With a fetch in each arm, HotSpot keeps a real branch, which the processor can predict.
        if (jumps) {
          pc = step.target;
          step = code[pc];
        } else {
          step = code[++pc];
        }
      }
    } finally {
      stack.base = base;
      stack.pc = pc;
    }
  }

  private static Instance holder(VmStep step, Object[] refs, int base) {
    return step.statics != null ? step.statics : Instance.of(refs[base + step.first]);
  }

  private static @Nullable VmClass classOf(@Nullable Object receiver) {
    Instance instance = Instance.of(receiver);
    return instance == null ? null : instance.type;
  }

  private static int compare(double x, double y, int unordered) {
    return x < y ? -1 : x > y ? 1 : x == y ? 0 : unordered;
  }

  private static int loadByte(Object array, int index) {
    return array instanceof boolean[] flags ? (flags[index] ? 1 : 0) : ((byte[]) array)[index];
  }

  private static void storeByte(Object array, int index, byte value) {
    if (array instanceof boolean[] flags) {
      flags[index] = (value & 1) != 0;
    } else {
      ((byte[]) array)[index] = value;
    }
  }
}
