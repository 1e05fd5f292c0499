package tau.workbench.link;

import java.nio.ByteBuffer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Reads class files with ASM. A damaged one throws some {@link RuntimeException}. */
public final class ClassFiles {
  /** The place of the major version's low byte. */
  private static final int VERSION_OFFSET = 7;

  public static final int FIRST_VERSION = 45;

  private ClassFiles() {}

  /** The newest major version that this JVM loads; Java 17 has 61. */
  public static int newestVersion() {
    return Runtime.version().feature() + FIRST_VERSION - 1;
  }

  static int version(byte[] bytes) {
    return ByteBuffer.wrap(bytes).getChar(VERSION_OFFSET - 1);
  }

  static ClassNode outline(byte[] bytes) {
    return read(bytes, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
  }

  public static ClassNode whole(byte[] bytes) {
    return read(bytes, ClassReader.SKIP_FRAMES);
  }

  private static ClassNode read(byte[] bytes, int skipped) {
    if (ByteBuffer.wrap(bytes).getInt() != 0xCAFEBABE) {
      throw new IllegalArgumentException("not a class file");
    }
    // ASM refuses versions newer than itself, though nothing that is read here differs in them.
    byte[] copy = bytes.clone();
    copy[VERSION_OFFSET] = (byte) Math.min(copy[VERSION_OFFSET], Opcodes.V17);
    ClassNode type = new ClassNode();
    new ClassReader(copy).accept(type, skipped);
    return type;
  }
}
