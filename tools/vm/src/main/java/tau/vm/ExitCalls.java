package tau.vm;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Makes a class file's {@code System.exit} end the run on the VM, rather than the process. */
public final class ExitCalls {
  private ExitCalls() {}

  /** Stands in for {@code System.exit}. */
  @SuppressWarnings("DoNotCallSuggester") // Throwing is its job.
  public static void exit(int status) {
    throw Halt.exit(status);
  }

  /** Stands in for {@code Runtime.exit} and {@code Runtime.halt}. */
  public static void exit(Runtime unused, int status) {
    exit(status);
  }

  /** A class file that ASM cannot read is left for the JVM to judge. */
  static byte[] redirect(byte[] classFile) {
    try {
      ClassNode type = new ClassNode();
      new ClassReader(classFile).accept(type, 0);
      type.methods.forEach(method -> method.instructions.forEach(ExitCalls::redirect));
      ClassWriter out = new ClassWriter(0);
      type.accept(out);
      return out.toByteArray();
    } catch (RuntimeException unreadable) {
      return classFile;
    }
  }

  private static void redirect(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call
        && (call.name.equals("exit") || call.name.equals("halt"))
        && call.owner.matches("java/lang/(Runtime|System)")) {
      call.desc = call.owner.endsWith("Runtime") ? "(Ljava/lang/Runtime;I)V" : "(I)V";
      call.owner = Type.getInternalName(ExitCalls.class);
      call.name = "exit";
      call.setOpcode(Opcodes.INVOKESTATIC);
    }
  }
}
