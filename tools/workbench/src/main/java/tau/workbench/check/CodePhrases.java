package tau.workbench.check;

import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.flow.Value;

/** The turns of phrase that the checker's messages share. */
final class CodePhrases {

  private CodePhrases() {}

  static String code(Opcode opcode) {
    return "`" + opcode.mnemonic() + "`";
  }

  /** An instruction's name, with that of its field or method. */
  static String name(Instruction instruction) {
    return instruction.operand() instanceof Member member
        ? "`" + instruction.opcode().mnemonic() + " " + member.name() + "`"
        : code(instruction.opcode());
  }

  /** "an int", for a descriptor or a letter of the instruction table. */
  static String type(String type) {
    return switch (type) {
      case "A" -> "a reference";
      case "[A" -> "an array of references";
      case "[*" -> "an array";
      default -> article(Descriptors.inWords(type));
    };
  }

  static String value(Value value) {
    return switch (value.kind()) {
      case NULL -> "null";
      case UNCONSTRUCTED ->
          value.site() == Value.ENTRY
              ? "`this` before its super constructor"
              : "an unconstructed " + Descriptors.inWords(value.type());
      case UNKNOWN, UNUSABLE -> "a value";
      default -> article(value.inWords());
    };
  }

  private static String article(String noun) {
    return ("aeioAEIO".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
  }

  static String prefix(String type) {
    return type.equals("A") ? "a" : prefix(Value.of(type, Value.ENTRY));
  }

  /** The letter that starts the instructions for a value: {@code d} for {@code dload}. */
  static String prefix(Value value) {
    return switch (value.kind()) {
      case INT -> "i";
      case LONG -> "l";
      case FLOAT -> "f";
      case DOUBLE -> "d";
      default -> "a";
    };
  }
}
