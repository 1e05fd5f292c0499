package tau.driver.startup;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.io.IOException;
import java.nio.ShortBuffer;
import java.util.Arrays;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Makes a copy of Jasmin's parser class that holds its tables in strings, as CUP's parsers usually
 * do. Sable's reads them by Java deserialisation, which takes longer than the rest of a small run.
 */
final class QuickTables {
  static final String PARSER = "jasmin/parser";

  private QuickTables() {}

  /** Each {@code getFromFile("name")} becomes {@code unpackFromStrings(new String[] {...})}. */
  static byte[] parserClass() throws IOException {
    ClassNode parser = new ClassNode();
    new ClassReader(PARSER).accept(parser, ClassReader.SKIP_DEBUG);
    parser.methods.removeIf(method -> method.name.equals("getFromFile"));
    for (MethodNode method : parser.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof MethodInsnNode call
            && call.name.equals("getFromFile")
            && call.getPrevious() instanceof LdcInsnNode name) {
          short[][] table = jasmin.parser.getFromFile((String) name.cst);
          boolean isActions = ((FieldInsnNode) call.getNext()).name.equals("_action_table");
          method.instructions.insert(call, unpacking(pack(isActions ? compact(table) : table)));
          method.instructions.remove(name);
          method.instructions.remove(call);
        }
      }
    }
    ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    parser.accept(out);
    return out.toByteArray();
  }

  /**
   * A row has pairs of a token and its action, and last the action for all others. As with CUP's
   * {@code -compact_red}, a reduction takes that place, which leaves a twentieth of the table. A
   * wrong token is still found before it is shifted.
   */
  private static short[][] compact(short[][] actions) {
    short[][] rows = new short[actions.length][];
    for (int state = 0; state < rows.length; state++) {
      short[] row = actions[state];
      short otherwise = row[row.length - 1];
      ShortBuffer kept = ShortBuffer.allocate(row.length);
      for (int i = 0; i < row.length - 2; i += 2) {
        otherwise = otherwise == 0 && row[i + 1] < 0 ? row[i + 1] : otherwise;
        if (row[i + 1] != otherwise) {
          kept.put(row, i, 2);
        }
      }
      kept.put((short) -1).put(otherwise);
      rows[state] = Arrays.copyOf(kept.array(), kept.position());
    }
    return rows;
  }

  /** CUP's format: a length in two characters before each array, and each entry plus two. */
  private static String pack(short[][] table) {
    StringBuilder text = new StringBuilder().append((char) 0).append((char) table.length);
    for (short[] row : table) {
      text.append((char) 0).append((char) row.length);
      for (short entry : row) {
        text.append((char) (entry + 2));
      }
    }
    return text.toString();
  }

  private static InsnList unpacking(String packed) {
    InsnList code = new InsnList();
    code.add(new InsnNode(ICONST_1));
    code.add(new TypeInsnNode(ANEWARRAY, "java/lang/String"));
    code.add(new InsnNode(DUP));
    code.add(new InsnNode(ICONST_0));
    code.add(new LdcInsnNode(packed));
    code.add(new InsnNode(AASTORE));
    code.add(
        new MethodInsnNode(INVOKESTATIC, PARSER, "unpackFromStrings", "([Ljava/lang/String;)[[S"));
    return code;
  }
}
