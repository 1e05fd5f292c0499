package tau.jasmin.assemble;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.io.FileOutputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Writes a copy of Jasmin's parser class that holds its tables in strings, as CUP's parsers usually
 * do. Sable's reads them by Java deserialisation, which takes longer than the rest of a small run.
 * The launcher keeps the copy beside its class-data archive; without it, Tau only starts slower.
 */
public final class QuickTables {
  private static final String PARSER = "jasmin/parser";

  /** A string constant holds 65,535 bytes, and a character takes up to three. */
  private static final int CHUNK = 20_000;

  private QuickTables() {}

  /** Takes the path of the jar to write. */
  public static void main(String[] jar) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(new FileOutputStream(jar[0]))) {
      out.putNextEntry(new ZipEntry(PARSER + ".class"));
      out.write(parserClass());
    }
  }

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
          method.instructions.insert(
              call, unpacking(pack(jasmin.parser.getFromFile((String) name.cst))));
          method.instructions.remove(name);
          method.instructions.remove(call);
        }
      }
    }
    ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    parser.accept(out);
    return out.toByteArray();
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
    int chunks = (packed.length() + CHUNK - 1) / CHUNK;
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(chunks));
    code.add(new TypeInsnNode(ANEWARRAY, "java/lang/String"));
    for (int i = 0; i < chunks; i++) {
      code.add(new InsnNode(DUP));
      code.add(new LdcInsnNode(i));
      code.add(
          new LdcInsnNode(packed.substring(i * CHUNK, Math.min(packed.length(), (i + 1) * CHUNK))));
      code.add(new InsnNode(AASTORE));
    }
    code.add(
        new MethodInsnNode(INVOKESTATIC, PARSER, "unpackFromStrings", "([Ljava/lang/String;)[[S"));
    return code;
  }
}
