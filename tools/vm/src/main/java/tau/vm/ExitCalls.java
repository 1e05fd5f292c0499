package tau.vm;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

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
    ClassWriter out = new ClassWriter(0);
    ClassVisitor redirecting =
        new ClassVisitor(Opcodes.ASM9, out) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return redirect(super.visitMethod(access, name, descriptor, signature, exceptions));
          }
        };
    try {
      new ClassReader(classFile).accept(redirecting, 0);
      return out.toByteArray();
    } catch (RuntimeException unreadable) {
      return classFile;
    }
  }

  private static MethodVisitor redirect(MethodVisitor method) {
    return new MethodVisitor(Opcodes.ASM9, method) {
      @Override
      public void visitMethodInsn(
          int opcode, String owner, String name, String descriptor, boolean isInterface) {
        boolean onRuntime = owner.equals("java/lang/Runtime");
        if ((onRuntime || owner.equals("java/lang/System")) && name.matches("exit|halt")) {
          String own = onRuntime ? "(Ljava/lang/Runtime;I)V" : "(I)V";
          String here = Type.getInternalName(ExitCalls.class);
          super.visitMethodInsn(Opcodes.INVOKESTATIC, here, "exit", own, false);
        } else {
          super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }
      }
    };
  }
}
