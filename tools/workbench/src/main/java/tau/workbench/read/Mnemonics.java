package tau.workbench.read;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tau.jasmin.build.ConstantLoads;
import tau.jasmin.code.Form;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.print.Syntax;
import tau.source.Diagnostic;
import tau.source.Spelling;
import tau.util.Lists;

/** Finds the instruction that a word names in either dialect, or says what may have been meant. */
final class Mnemonics {
  private static final Map<String, String> ALIASES =
      Map.of(
          "invokenonvirtual",
          "invokespecial",
          "int2byte",
          "i2b",
          "int2char",
          "i2c",
          "int2short",
          "i2s");

  /** Pairs of a word that people guess, and the real one; # is the letter of a type. */
  private static final String GUESSES =
      "#mod #rem  #mult #mul  #times #mul  #plus #add  #minus #sub  #ret #return  #cmp #cmpg  #pop pop  #dup dup"
          + "  jmp goto  jump goto  br goto  call invokestatic  invoke invokestatic  throw athrow  cast checkcast"
          + "  add iadd  sub isub  mul imul  div idiv  mod irem  rem irem  neg ineg  and iand  or ior  xor ixor"
          + "  load iload  store istore  inc iinc  push ldc  ipush ldc  iconst ldc  fconst ldc  lconst ldc2_w"
          + "  dconst ldc2_w  ldc2 ldc2_w  vreturn return  bload iload  bstore istore  breturn ireturn"
          + "  zload iload  zstore istore  zreturn ireturn  cload iload  cstore istore  creturn ireturn"
          + "  sload iload  sstore istore  sreturn ireturn  zaload baload  zastore bastore"
          + "  ifneq ifne  if_icmpneq if_icmpne  if_icmpgte if_icmpge  if_icmplte if_icmple  jz ifeq  jnz ifne"
          + "  ifz ifeq  ifnz ifne  ifnotnull ifnonnull  length arraylength  aconst_0 aconst_null";

  private Mnemonics() {}

  static @Nullable Opcode find(String word) {
    Opcode opcode = Opcode.named(ALIASES.getOrDefault(word, word));
    if (opcode != null || !word.endsWith("_w")) {
      return opcode;
    }
    Opcode narrow = Opcode.named(word.substring(0, word.length() - 2));
    return narrow != null && (narrow.form() == Form.LOCAL || narrow == Opcode.IINC) ? narrow : null;
  }

  /** Why a word is no instruction, with the instruction that surely was meant, if one was. */
  record Unknown(Diagnostic fault, @Nullable Opcode meant, @Nullable Operand operand) {}

  static Unknown explain(JasminToken token) {
    String word = token.text();
    Diagnostic fault = token.error("there is no instruction " + token.shown());
    Opcode lower = find(word.toLowerCase(Locale.ROOT));
    if (lower != null) {
      String hint = "instructions are in lower case: `" + lower.mnemonic() + "`";
      return new Unknown(replaced(fault, hint, lower.mnemonic()), lower, null);
    }
    Matcher numbered =
        Pattern.compile("([ilfda](?:load|store|const))_?(-|m)?(\\d{1,9})").matcher(word);
    if (numbered.matches() && !word.startsWith("aconst")) {
      int number = Integer.parseInt(numbered.group(3)) * (numbered.group(2) == null ? 1 : -1);
      return numberedForm(fault, numbered.group(1), number);
    }
    Opcode guess = guess(word);
    if (guess != null) {
      String hint = "did you mean `" + guess.mnemonic() + "`? It " + guess.description();
      boolean sure = guess.form() == Form.NONE && !guess.isShuffle() && word.length() > 3;
      return new Unknown(replaced(fault, hint, guess.mnemonic()), sure ? guess : null, null);
    }
    String advice = advice(word);
    if (advice != null) {
      return new Unknown(fault.hint(advice), null, null);
    }
    List<String> all = Lists.map(List.of(Opcode.values()), Opcode::mnemonic);
    all.addAll(new TreeSet<>(ALIASES.keySet()));
    String near = Spelling.closest(word, all).orElse(null);
    return new Unknown(near == null ? fault : TextEdits.suggest(fault, near), null, null);
  }

  private static Diagnostic replaced(Diagnostic fault, String hint, String text) {
    return fault.hint(hint).fix(TextEdits.replace(fault.span(), text));
  }

  /** {@code iconst_7} or {@code iload_4}. */
  private static Unknown numberedForm(Diagnostic fault, String stem, int number) {
    Opcode general = Opcode.named(stem);
    if (general != null && (number < 0 || number > 65_534)) {
      return new Unknown(fault.hint("locals are numbered from 0 to 65534"), null, null);
    }
    Instruction meant =
        general != null
            ? new Instruction(general.forSlot(number), new Operand.Local(number), fault.span())
            : ConstantLoads.push(constant(stem.charAt(0), number), fault.span()).get(0);
    String hint = "write `" + Syntax.of(meant) + "`";
    if (meant.opcode().form() != Form.NONE) {
      hint +=
          general != null
              ? "; only slots 0 to 3 have short forms"
              : "; only the smallest constants have short forms";
    }
    return new Unknown(replaced(fault, hint, Syntax.of(meant)), meant.opcode(), meant.operand());
  }

  private static Object constant(char type, int number) {
    return switch (type) {
      case 'l' -> Long.valueOf(number);
      case 'f' -> Float.valueOf((float) number);
      case 'd' -> Double.valueOf(number);
      default -> Integer.valueOf(number);
    };
  }

  private static @Nullable Opcode guess(String word) {
    String letter = word.substring(0, 1);
    for (String pair : GUESSES.split("  ", -1)) {
      String[] words = pair.replace("#", "ilfda".contains(letter) ? letter : "#").split(" ", -1);
      if (words[0].equals(word) && Opcode.named(words[1]) != null) {
        return word.matches("[ld](pop|dup)")
            ? Opcode.named(words[1] + "2")
            : Opcode.named(words[1]);
      }
    }
    return null;
  }

  private static @Nullable String advice(String word) {
    if (word.matches("if_[lfd]cmp(eq|ne|lt|le|gt|ge)")) {
      String compare =
          word.charAt(3) == 'l'
              ? "lcmp"
              : word.substring(3, 7) + (word.charAt(7) == 'l' ? "g" : "l");
      String jump = "if" + word.substring(7);
      return "compare with `" + compare + "`, then jump on its result with `" + jump + "`";
    } else if (word.matches("i?cmp\\w*|i(eq|ne|lt|le|gt|ge)")) {
      return "ints are compared by a jump, such as `if_icmplt Label`";
    } else if (word.matches("[ib]?not")) {
      return "negate a boolean with `iconst_1` and `ixor`";
    } else if (word.matches("i?print(ln)?")) {
      return "printing is a call of `java/io/PrintStream/println` on `java/lang/System/out`";
    } else if (word.matches("[bcsz]2i")) {
      return "leave it out: a byte, char, short or boolean is an int on the stack already";
    } else if (word.matches("[lfd]inc")) {
      return "only an int has `iinc`; load, add and store any other type";
    } else if (word.matches("limit|line|var|catch|throws|end|method|field|class|super")) {
      return "a directive starts with a dot: `." + word + "`";
    } else if (word.startsWith("#")) {
      return "a comment starts with `;`";
    }
    return word.matches("[{}]") ? "a method has no braces; it ends with `.end method`" : null;
  }
}
