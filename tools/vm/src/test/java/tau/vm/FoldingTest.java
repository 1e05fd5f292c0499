package tau.vm;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.Test;
import tau.jasmin.code.Opcode;

/** Random sequences of loads, stores, shuffles and jumps mean the same once they are folded. */
public class FoldingTest {
  private static final int METHODS = 300;

  /** Each with the number of ints that it pops and pushes; # is a local, and @ a new label. */
  private static final List<String> PIECES =
      List.of(
          "01 iload #",
          "01 iload #",
          "01 iload #",
          "01 iconst_2",
          "01 bipush -9",
          "10 istore #",
          "10 istore #",
          "00 iinc # 5",
          "21 isub",
          "21 imul",
          "11 ineg",
          "00 nop",
          "00 @:",
          "10 ifle @, iinc # 1, @:",
          "31 if_icmplt @, ineg, @:",
          "21 ifge @, pop, iload #, goto @, @:",
          "21 invokestatic T/mix(II)I",
          "10 putstatic T/g I",
          "01 getstatic T/g I",
          "00 aload 4, iload 5, iload #, iastore",
          "10 aload 4, swap, iconst_1, swap, iastore",
          "01 aload 4, iload 5, iaload");

  private final Random random = new Random(4);

  @Test
  public void randomCodeAgreesWithTheJvm() throws Exception {
    StringBuilder methods = new StringBuilder(".field static g I\n");
    methods.append(Programs.method("mix(II)I", "iinc 0 3, iload_0, iload_1, ixor, ireturn"));
    for (int i = 0; i < METHODS; i++) {
      methods.append(Programs.method("m" + i + "(IIII)I", body()));
    }
    List<ClassLoader> loaders = Programs.everywhere(Programs.classOf(methods.toString()));
    for (int i = 0; i < METHODS; i++) {
      Programs.assertAgree(loaders, "m" + i, 3, -5, 11, random.nextInt());
    }
  }

  private String body() {
    List<String> pieces = new ArrayList<>(PIECES);
    for (Opcode opcode : Opcode.values()) {
      if (opcode.isShuffle()) {
        pieces.add(
            "" + opcode.pops().length() + opcode.pushes().length() + " " + opcode.mnemonic());
      }
    }
    StringBuilder code =
        new StringBuilder("iconst_2, newarray int, astore 4, iconst_1, istore 5, ");
    int height = 0;
    for (int i = 0; i < 50; i++) {
      String piece = pieces.get(random.nextInt(pieces.size()));
      if (piece.charAt(0) - '0' <= height && (height < 12 || piece.charAt(1) == '0')) {
        height += piece.charAt(1) - piece.charAt(0);
        code.append(piece.substring(3).replace("#", "" + random.nextInt(4)).replace("@", "L" + i));
        code.append(", ");
      }
    }
    code.append("iload_0, iload_1, iload_2, iload_3, ");
    return code + "bipush 31, imul, iadd, ".repeat(height + 3) + "ireturn";
  }
}
