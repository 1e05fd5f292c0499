package tau.jasmin.code;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The instruction table: every JVM instruction, in the order of its opcode.
 *
 * <p>An effect is written {@code pops:pushes}, with the top of the stack last. I, J, F and D are
 * int, long, float and double, A is a reference, R a return address, and [ makes an array of what
 * follows; * depends on the operand. Small letters are slots, moved whatever they hold.
 */
public enum Opcode {
  NOP(":", "does nothing"),
  ACONST_NULL(":A", "pushes null"),
  ICONST_M1(":I", "pushes the int -1"),
  ICONST_0(":I", "pushes the int 0"),
  ICONST_1(":I", "pushes the int 1"),
  ICONST_2(":I", "pushes the int 2"),
  ICONST_3(":I", "pushes the int 3"),
  ICONST_4(":I", "pushes the int 4"),
  ICONST_5(":I", "pushes the int 5"),
  LCONST_0(":J", "pushes the long 0"),
  LCONST_1(":J", "pushes the long 1"),
  FCONST_0(":F", "pushes the float 0.0"),
  FCONST_1(":F", "pushes the float 1.0"),
  FCONST_2(":F", "pushes the float 2.0"),
  DCONST_0(":D", "pushes the double 0.0"),
  DCONST_1(":D", "pushes the double 1.0"),
  BIPUSH(Form.BYTE, ":I", "pushes an int from -128 to 127"),
  SIPUSH(Form.SHORT, ":I", "pushes an int from -32768 to 32767"),
  LDC(Form.CONSTANT, ":*", "pushes an int, a float or a string"),
  LDC_W(Form.CONSTANT, ":*", "is ldc with room for a larger constant pool"),
  LDC2_W(Form.WIDE_CONSTANT, ":*", "pushes a long or a double"),
  ILOAD(Form.LOCAL, ":I", "pushes an int from a local"),
  LLOAD(Form.LOCAL, ":J", "pushes a long from a local"),
  FLOAD(Form.LOCAL, ":F", "pushes a float from a local"),
  DLOAD(Form.LOCAL, ":D", "pushes a double from a local"),
  ALOAD(Form.LOCAL, ":A", "pushes a reference from a local"),
  ILOAD_0(ILOAD, 0),
  ILOAD_1(ILOAD, 1),
  ILOAD_2(ILOAD, 2),
  ILOAD_3(ILOAD, 3),
  LLOAD_0(LLOAD, 0),
  LLOAD_1(LLOAD, 1),
  LLOAD_2(LLOAD, 2),
  LLOAD_3(LLOAD, 3),
  FLOAD_0(FLOAD, 0),
  FLOAD_1(FLOAD, 1),
  FLOAD_2(FLOAD, 2),
  FLOAD_3(FLOAD, 3),
  DLOAD_0(DLOAD, 0),
  DLOAD_1(DLOAD, 1),
  DLOAD_2(DLOAD, 2),
  DLOAD_3(DLOAD, 3),
  ALOAD_0(ALOAD, 0),
  ALOAD_1(ALOAD, 1),
  ALOAD_2(ALOAD, 2),
  ALOAD_3(ALOAD, 3),
  IALOAD("[II:I", "reads an element of an int array"),
  LALOAD("[JI:J", "reads an element of a long array"),
  FALOAD("[FI:F", "reads an element of a float array"),
  DALOAD("[DI:D", "reads an element of a double array"),
  AALOAD("[AI:A", "reads an element of an array of references"),
  BALOAD("[BI:I", "reads an element of a byte or boolean array"),
  CALOAD("[CI:I", "reads an element of a char array"),
  SALOAD("[SI:I", "reads an element of a short array"),
  ISTORE(Form.LOCAL, "I:", "pops an int into a local"),
  LSTORE(Form.LOCAL, "J:", "pops a long into a local"),
  FSTORE(Form.LOCAL, "F:", "pops a float into a local"),
  DSTORE(Form.LOCAL, "D:", "pops a double into a local"),
  ASTORE(Form.LOCAL, "A:", "pops a reference into a local"),
  ISTORE_0(ISTORE, 0),
  ISTORE_1(ISTORE, 1),
  ISTORE_2(ISTORE, 2),
  ISTORE_3(ISTORE, 3),
  LSTORE_0(LSTORE, 0),
  LSTORE_1(LSTORE, 1),
  LSTORE_2(LSTORE, 2),
  LSTORE_3(LSTORE, 3),
  FSTORE_0(FSTORE, 0),
  FSTORE_1(FSTORE, 1),
  FSTORE_2(FSTORE, 2),
  FSTORE_3(FSTORE, 3),
  DSTORE_0(DSTORE, 0),
  DSTORE_1(DSTORE, 1),
  DSTORE_2(DSTORE, 2),
  DSTORE_3(DSTORE, 3),
  ASTORE_0(ASTORE, 0),
  ASTORE_1(ASTORE, 1),
  ASTORE_2(ASTORE, 2),
  ASTORE_3(ASTORE, 3),
  IASTORE("[III:", "writes an element of an int array"),
  LASTORE("[JIJ:", "writes an element of a long array"),
  FASTORE("[FIF:", "writes an element of a float array"),
  DASTORE("[DID:", "writes an element of a double array"),
  AASTORE("[AIA:", "writes an element of an array of references"),
  BASTORE("[BII:", "writes an element of a byte or boolean array"),
  CASTORE("[CII:", "writes an element of a char array"),
  SASTORE("[SII:", "writes an element of a short array"),
  POP("a:", "drops the top slot"),
  POP2("ab:", "drops the top two slots, such as one long or double"),
  DUP("a:aa", "copies the top slot"),
  DUP_X1("ab:bab", "copies the top slot to below the next one"),
  DUP_X2("abc:cabc", "copies the top slot to below the next two"),
  DUP2("ab:abab", "copies the top two slots, such as one long or double"),
  DUP2_X1("abc:bcabc", "copies the top two slots to below the next one"),
  DUP2_X2("abcd:cdabcd", "copies the top two slots to below the next two"),
  SWAP("ab:ba", "exchanges the top two slots"),
  IADD("II:I", "adds two ints"),
  LADD("JJ:J", "adds two longs"),
  FADD("FF:F", "adds two floats"),
  DADD("DD:D", "adds two doubles"),
  ISUB("II:I", "subtracts the top int from the one below"),
  LSUB("JJ:J", "subtracts the top long from the one below"),
  FSUB("FF:F", "subtracts the top float from the one below"),
  DSUB("DD:D", "subtracts the top double from the one below"),
  IMUL("II:I", "multiplies two ints"),
  LMUL("JJ:J", "multiplies two longs"),
  FMUL("FF:F", "multiplies two floats"),
  DMUL("DD:D", "multiplies two doubles"),
  IDIV("II:I", "divides the lower int by the top one"),
  LDIV("JJ:J", "divides the lower long by the top one"),
  FDIV("FF:F", "divides the lower float by the top one"),
  DDIV("DD:D", "divides the lower double by the top one"),
  IREM("II:I", "gives the remainder of dividing the lower int by the top one"),
  LREM("JJ:J", "gives the remainder of dividing the lower long by the top one"),
  FREM("FF:F", "gives the remainder of dividing the lower float by the top one"),
  DREM("DD:D", "gives the remainder of dividing the lower double by the top one"),
  INEG("I:I", "negates an int"),
  LNEG("J:J", "negates a long"),
  FNEG("F:F", "negates a float"),
  DNEG("D:D", "negates a double"),
  ISHL("II:I", "shifts an int left"),
  LSHL("JI:J", "shifts a long left"),
  ISHR("II:I", "shifts an int right, keeping its sign"),
  LSHR("JI:J", "shifts a long right, keeping its sign"),
  IUSHR("II:I", "shifts an int right, filling with zeros"),
  LUSHR("JI:J", "shifts a long right, filling with zeros"),
  IAND("II:I", "gives the bitwise and of two ints"),
  LAND("JJ:J", "gives the bitwise and of two longs"),
  IOR("II:I", "gives the bitwise or of two ints"),
  LOR("JJ:J", "gives the bitwise or of two longs"),
  IXOR("II:I", "gives the bitwise exclusive or of two ints"),
  LXOR("JJ:J", "gives the bitwise exclusive or of two longs"),
  IINC(Form.INCREMENT, ":", "adds a constant to an int local"),
  I2L("I:J", "converts an int to a long"),
  I2F("I:F", "converts an int to a float"),
  I2D("I:D", "converts an int to a double"),
  L2I("J:I", "converts a long to an int, keeping the low 32 bits"),
  L2F("J:F", "converts a long to a float"),
  L2D("J:D", "converts a long to a double"),
  F2I("F:I", "converts a float to an int, rounding towards zero"),
  F2L("F:J", "converts a float to a long, rounding towards zero"),
  F2D("F:D", "converts a float to a double"),
  D2I("D:I", "converts a double to an int, rounding towards zero"),
  D2L("D:J", "converts a double to a long, rounding towards zero"),
  D2F("D:F", "converts a double to a float"),
  I2B("I:I", "cuts an int down to a byte"),
  I2C("I:I", "cuts an int down to a char"),
  I2S("I:I", "cuts an int down to a short"),
  LCMP("JJ:I", "compares two longs, giving -1, 0 or 1"),
  FCMPL("FF:I", "compares two floats, giving -1, 0 or 1; NaN gives -1"),
  FCMPG("FF:I", "compares two floats, giving -1, 0 or 1; NaN gives 1"),
  DCMPL("DD:I", "compares two doubles, giving -1, 0 or 1; NaN gives -1"),
  DCMPG("DD:I", "compares two doubles, giving -1, 0 or 1; NaN gives 1"),
  IFEQ(Form.LABEL, "I:", "jumps if the int is == 0"),
  IFNE(Form.LABEL, "I:", "jumps if the int is != 0"),
  IFLT(Form.LABEL, "I:", "jumps if the int is < 0"),
  IFGE(Form.LABEL, "I:", "jumps if the int is >= 0"),
  IFGT(Form.LABEL, "I:", "jumps if the int is > 0"),
  IFLE(Form.LABEL, "I:", "jumps if the int is <= 0"),
  IF_ICMPEQ(Form.LABEL, "II:", "jumps if the lower int is == the top one"),
  IF_ICMPNE(Form.LABEL, "II:", "jumps if the lower int is != the top one"),
  IF_ICMPLT(Form.LABEL, "II:", "jumps if the lower int is < the top one"),
  IF_ICMPGE(Form.LABEL, "II:", "jumps if the lower int is >= the top one"),
  IF_ICMPGT(Form.LABEL, "II:", "jumps if the lower int is > the top one"),
  IF_ICMPLE(Form.LABEL, "II:", "jumps if the lower int is <= the top one"),
  IF_ACMPEQ(Form.LABEL, "AA:", "jumps if two references are the same object"),
  IF_ACMPNE(Form.LABEL, "AA:", "jumps if two references are different objects"),
  GOTO(Form.LABEL, ":", "jumps"),
  JSR(Form.LABEL, ":R", "jumps to a subroutine, pushing the address to come back to"),
  RET(Form.LOCAL, ":", "returns from a subroutine to the address in a local"),
  TABLESWITCH(Form.TABLE, "I:", "jumps by an int, through a table of consecutive keys"),
  LOOKUPSWITCH(Form.LOOKUP, "I:", "jumps by an int, through a sorted list of keys"),
  IRETURN("I:", "returns an int"),
  LRETURN("J:", "returns a long"),
  FRETURN("F:", "returns a float"),
  DRETURN("D:", "returns a double"),
  ARETURN("A:", "returns a reference"),
  RETURN(":", "returns from a void method"),
  GETSTATIC(Form.FIELD, ":*", "pushes a static field"),
  PUTSTATIC(Form.FIELD, "*:", "pops a value into a static field"),
  GETFIELD(Form.FIELD, "A:*", "reads a field of an object"),
  PUTFIELD(Form.FIELD, "A*:", "writes a field of an object"),
  INVOKEVIRTUAL(Form.METHOD, "A*:*", "calls a method, chosen by the object's class"),
  INVOKESPECIAL(Form.METHOD, "A*:*", "calls a constructor, or a private or super method"),
  INVOKESTATIC(Form.METHOD, "*:*", "calls a static method"),
  INVOKEINTERFACE(Form.INTERFACE_METHOD, "A*:*", "calls a method of an interface"),
  INVOKEDYNAMIC(Form.CALL_SITE, "*:*", "calls what a bootstrap method chooses"),
  NEW(Form.CLASS, ":A", "makes an object, whose constructor must then be called"),
  NEWARRAY(Form.PRIMITIVE, "I:A", "makes an array of a primitive type, of a given length"),
  ANEWARRAY(Form.CLASS, "I:A", "makes an array of references, of a given length"),
  ARRAYLENGTH("[*:I", "gives the length of an array"),
  ATHROW("A:", "throws an exception"),
  CHECKCAST(Form.CLASS, "A:A", "casts a reference, or throws ClassCastException"),
  INSTANCEOF(Form.CLASS, "A:I", "gives 1 if the object belongs to a class, else 0"),
  MONITORENTER("A:", "locks an object"),
  MONITOREXIT("A:", "unlocks an object"),
  WIDE(":", "widens the next operand; Jasmin adds it where it is needed"),
  MULTIANEWARRAY(Form.DIMENSIONS, "*:A", "makes an array of arrays, of given lengths"),
  IFNULL(Form.LABEL, "A:", "jumps if the reference is null"),
  IFNONNULL(Form.LABEL, "A:", "jumps if the reference is not null"),
  GOTO_W(Form.LABEL, ":", "jumps any distance"),
  JSR_W(Form.LABEL, ":R", "is jsr for any distance");

  private static final Opcode[] ALL = values();
  private static final Map<String, Opcode> BY_MNEMONIC = new HashMap<>();

  static {
    for (Opcode opcode : ALL) {
      BY_MNEMONIC.put(opcode.mnemonic, opcode);
    }
  }

  private final String mnemonic = name().toLowerCase(Locale.ROOT);
  private final Form form;
  private final String pops;
  private final String pushes;
  private final String description;
  private final @Nullable Opcode general;
  private final int slot;

  Opcode(String effect, String description) {
    this(Form.NONE, effect, description);
  }

  Opcode(Form form, String effect, String description) {
    this(form, effect, description, null, -1);
  }

  /** A short form, whose name holds its slot. */
  Opcode(Opcode general, int slot) {
    this(Form.NONE, general.pops + ":" + general.pushes, general.description, general, slot);
  }

  Opcode(Form form, String effect, String description, @Nullable Opcode general, int slot) {
    this.form = form;
    this.pops = effect.substring(0, effect.indexOf(':'));
    this.pushes = effect.substring(effect.indexOf(':') + 1);
    this.description = description;
    this.general = general;
    this.slot = slot;
  }

  public static Opcode of(int code) {
    return ALL[code];
  }

  public static @Nullable Opcode named(String mnemonic) {
    return BY_MNEMONIC.get(mnemonic);
  }

  /** The byte that stands for this instruction in a class file. */
  @SuppressWarnings("EnumOrdinal") // The table is in the order of the opcodes.
  public int code() {
    return ordinal();
  }

  public String mnemonic() {
    return mnemonic;
  }

  public Form form() {
    return form;
  }

  public String pops() {
    return pops;
  }

  public String pushes() {
    return pushes;
  }

  /** What the instruction does, in words that follow its name: "adds two ints". */
  public String description() {
    return general == null ? description : description.replace("a local", "local " + slot);
  }

  /** The effect on the stack, for people: "int, int → int". */
  public String effect() {
    return (Descriptors.listed(pops) + " → " + Descriptors.listed(pushes)).strip();
  }

  /** {@code iload} for {@code iload_2}; any instruction but a short form is its own. */
  public Opcode general() {
    return general == null ? this : general;
  }

  /** The shortest form of a load or store for a slot. */
  public Opcode forSlot(int local) {
    if (local < 0 || local > 3 || !(isLoad() || isStore())) {
      return general();
    }
    int kind = general().code() - (isLoad() ? ILOAD : ISTORE).code();
    return of((isLoad() ? ILOAD_0 : ISTORE_0).code() + 4 * kind + local);
  }

  /** The operand that the name holds, as in {@code iload_2} and {@code iconst_5}. */
  public Operand implied() {
    if (general != null) {
      return new Operand.Local(slot);
    } else if (!isBetween(ICONST_M1, DCONST_1)) {
      return Operand.NONE;
    }
    return switch (pushes) {
      case "I" -> new Operand.Constant(code() - ICONST_0.code());
      case "J" -> new Operand.Constant((long) code() - LCONST_0.code());
      case "F" -> new Operand.Constant((float) (code() - FCONST_0.code()));
      default -> new Operand.Constant((double) (code() - DCONST_0.code()));
    };
  }

  public boolean isLoad() {
    return isBetween(ILOAD, ALOAD_3);
  }

  public boolean isStore() {
    return isBetween(ISTORE, ASTORE_3);
  }

  /** Whether this is one of the pops, dups and swap. */
  public boolean isShuffle() {
    return isBetween(POP, SWAP);
  }

  public boolean isReturn() {
    return isBetween(IRETURN, RETURN);
  }

  public boolean isCall() {
    return isBetween(INVOKEVIRTUAL, INVOKEDYNAMIC);
  }

  public boolean isGoto() {
    return this == GOTO || this == GOTO_W;
  }

  public boolean isJsr() {
    return this == JSR || this == JSR_W;
  }

  public boolean isConditional() {
    return isBetween(IFEQ, IF_ACMPNE) || this == IFNULL || this == IFNONNULL;
  }

  /** The conditional jump that is taken exactly when this one is not. */
  public Opcode negated() {
    int first = (isBetween(IFEQ, IF_ACMPNE) ? IFEQ : IFNULL).code();
    return of(first + ((code() - first) ^ 1));
  }

  /** Whether the next instruction can run after this one; after a jsr, it runs on return. */
  public boolean continues() {
    return !(isGoto() || isBetween(RET, RETURN) || this == ATHROW);
  }

  private boolean isBetween(Opcode first, Opcode last) {
    return code() >= first.code() && code() <= last.code();
  }
}
