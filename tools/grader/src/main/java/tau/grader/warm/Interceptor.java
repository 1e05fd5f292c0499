package tau.grader.warm;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites a method to call {@link Intercepts} where it concerns the process or static state. */
final class Interceptor extends MethodVisitor {
  private static final String INTERCEPTS = Type.getInternalName(Intercepts.class);

  private static final Set<String> REPLACED =
      Set.of(
          "java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.addShutdownHook");

  /** The beginnings of the names of methods that reach beyond one run's classes and streams. */
  private static final List<String> FOR_A_PROCESS =
      List.of(
          "java/awt/",
          "java/io/File.deleteOnExit",
          "java/lang/ClassLoader.getSystemClassLoader",
          "java/lang/Process",
          "java/lang/Runtime.exec",
          "java/lang/Runtime.halt",
          "java/lang/Runtime.load",
          "java/lang/Runtime.removeShutdownHook",
          "java/lang/System.console",
          "java/lang/System.load",
          "java/lang/System.setSecurityManager",
          "java/lang/Thread.ofVirtual",
          "java/lang/Thread.startVirtualThread",
          "java/net/URLClassLoader",
          "java/util/logging/",
          "javax/swing/",
          "sun/misc/Signal");

  private static final String PARK = "java/util/concurrent/locks/LockSupport.park";

  private static final String INITIALISER = "<clinit>";
  private static final String OF_NAME = "(Ljava/lang/String;)V";

  private final String className;
  private final boolean initialiser;

  private Interceptor(MethodVisitor next, String className, String method) {
    super(Opcodes.ASM9, next);
    this.className = className;
    this.initialiser = method.equals(INITIALISER);
  }

  /** No rewrite changes what is on the stack at a jump, so a method's frames stay right. */
  static byte[] rewrite(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(new OfClass(writer, reader.getClassName()), 0);
    return writer.toByteArray();
  }

  /** Also gives a class with static variables an initialiser, so that they get a snapshot. */
  private static final class OfClass extends ClassVisitor {
    private final String className;
    private boolean hasVariables;
    private boolean hasInitialiser;

    OfClass(ClassVisitor next, String className) {
      super(Opcodes.ASM9, next);
      this.className = className;
    }

    @Override
    public FieldVisitor visitField(
        int access, String name, String type, @Nullable String signature, @Nullable Object value) {
      hasVariables |= (access & (Opcodes.ACC_STATIC | Opcodes.ACC_FINAL)) == Opcodes.ACC_STATIC;
      return super.visitField(access, name, type, signature, value);
    }

    @Override
    public MethodVisitor visitMethod(
        int access,
        String name,
        String type,
        @Nullable String signature,
        String @Nullable [] throwing) {
      hasInitialiser |= name.equals(INITIALISER);
      return new Interceptor(
          super.visitMethod(access, name, type, signature, throwing), className, name);
    }

    @Override
    public void visitEnd() {
      if (hasVariables && !hasInitialiser) {
        MethodVisitor empty = visitMethod(Opcodes.ACC_STATIC, INITIALISER, "()V", null, null);
        empty.visitCode();
        empty.visitInsn(Opcodes.RETURN);
        empty.visitMaxs(0, 0);
      }
      super.visitEnd();
    }
  }

  @Override
  public void visitCode() {
    super.visitCode();
    if (initialiser) {
      super.visitLdcInsn(className);
      intercept("beginInitialiser", OF_NAME);
    }
  }

  @Override
  public void visitInsn(int opcode) {
    if (initialiser && opcode == Opcodes.RETURN) {
      intercept("endInitialiser", "()V");
    }
    super.visitInsn(opcode);
  }

  @Override
  public void visitMaxs(int stack, int locals) {
    super.visitMaxs(stack + 1, locals);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean onInterface) {
    String method = owner + "." + name;
    if (REPLACED.contains(method)) {
      String receiver = opcode == Opcodes.INVOKESTATIC ? "" : "L" + owner + ";";
      intercept(name, "(" + receiver + descriptor.substring(1));
      return;
    }
    if (needsProcess(method)) {
      intercept("needsProcess", "()V");
    }
    super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
    if (method.startsWith(PARK)) {
      intercept("woken", "()V");
    }
  }

  /** A reference such as {@code System::exit} calls the method from code that is not rewritten. */
  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    for (Object argument : arguments) {
      if (argument instanceof Handle handle) {
        String method = handle.getOwner() + "." + handle.getName();
        if (REPLACED.contains(method) || needsProcess(method)) {
          intercept("needsProcess", "()V");
        }
      }
    }
    super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    boolean stream = opcode == Opcodes.GETSTATIC && owner.equals("java/io/FileDescriptor");
    if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC) {
      super.visitLdcInsn(stream ? "java/lang/System" : owner);
      intercept("useStatic", OF_NAME);
    }
    if (stream) {
      intercept(name, "()" + descriptor);
    } else {
      super.visitFieldInsn(opcode, owner, name, descriptor);
    }
  }

  private static boolean needsProcess(String method) {
    for (String beginning : FOR_A_PROCESS) {
      if (method.startsWith(beginning)) {
        return true;
      }
    }
    return false;
  }

  private void intercept(String name, String descriptor) {
    super.visitMethodInsn(Opcodes.INVOKESTATIC, INTERCEPTS, name, descriptor, false);
  }
}
