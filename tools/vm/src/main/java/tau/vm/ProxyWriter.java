package tau.vm;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.MethodDef;
import tau.util.Lists;

/**
 * Writes the class file of a proxy (see {@link ProxyClasses}). None of the program's code is in it.
 */
final class ProxyWriter implements Opcodes {
  private static final String FIELDS = "vmFields";
  private static final String INSTANCE = Type.getDescriptor(Instance.class);
  private static final String CALL =
      "(Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/Object;";

  private final ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
  private final VmClass type;
  private final Class<?> root;
  private final String name;
  private final String parent;

  /** Whether this is the first class under a library class, and so keeps the fields. */
  private final boolean holder;

  /** {@code root} is the nearest superclass that is not a proxy. */
  ProxyWriter(VmClass type, Class<?> root) {
    this.type = type;
    this.root = root;
    this.name = type.def.name();
    this.holder = type.parent == null && !type.isPlain();
    boolean underRoot = type.parent == null && !isInterface();
    this.parent = underRoot ? Type.getInternalName(root) : type.def.parent().name();
  }

  byte[] write() {
    int kind =
        isInterface()
            ? ACC_INTERFACE | ACC_ABSTRACT
            : type.def.access() & (ACC_ABSTRACT | ACC_ENUM);
    out.visit(V1_8, ACC_PUBLIC | kind, name, null, parent, interfaces());
    if (holder) {
      writeHolder();
    }
    for (Constructor<?> inherited : root.getDeclaredConstructors()) {
      if (!isInterface() && !Modifier.isPrivate(inherited.getModifiers())) {
        writeConstructor(Type.getConstructorDescriptor(inherited));
      }
    }
    for (VmMethod method : type.methods()) {
      if (!method.def.name().startsWith("<")) {
        writeMethod(method);
      }
    }
    return out.toByteArray();
  }

  private boolean isInterface() {
    return Modifier.isInterface(type.def.access());
  }

  private String[] interfaces() {
    List<String> names = Lists.map(type.def.interfaces(), ClassRef::name);
    if (holder) {
      names.add(Type.getInternalName(Instance.Holder.class));
    }
    return names.toArray(new String[0]);
  }

  private void writeHolder() {
    out.visitField(ACC_PRIVATE | ACC_FINAL, FIELDS, INSTANCE, null, null);
    MethodVisitor code = out.visitMethod(ACC_PUBLIC, FIELDS, "()" + INSTANCE, null, null);
    code.visitVarInsn(ALOAD, 0);
    code.visitFieldInsn(GETFIELD, name, FIELDS, INSTANCE);
    finish(code, ARETURN);
  }

  /** Passes its arguments up. Under a library class, the object's fields come before them. */
  private void writeConstructor(String inherited) {
    String own = type.isPlain() ? inherited : "(" + INSTANCE + inherited.substring(1);
    String called = holder ? inherited : own;
    MethodVisitor code = out.visitMethod(ACC_PUBLIC, "<init>", own, null, null);
    if (holder) {
      code.visitVarInsn(ALOAD, 0);
      code.visitVarInsn(ALOAD, 1);
      code.visitFieldInsn(PUTFIELD, name, FIELDS, INSTANCE);
    }
    code.visitVarInsn(ALOAD, 0);
    int slot = holder ? 2 : 1;
    for (Type parameter : Type.getArgumentTypes(called)) {
      code.visitVarInsn(parameter.getOpcode(ILOAD), slot);
      slot += parameter.getSize();
    }
    code.visitMethodInsn(INVOKESPECIAL, parent, "<init>", called, false);
    finish(code, RETURN);
  }

  /** {@code return (RESULT) ProxyClasses.call(THIS.class, SIGNATURE, new Object[] {ARGUMENTS});} */
  private void writeMethod(VmMethod method) {
    MethodDef def = method.def;
    int access = def.access() & ~(ACC_NATIVE | ACC_SYNCHRONIZED | ACC_STRICT);
    MethodVisitor code = out.visitMethod(access, def.name(), def.descriptor(), null, null);
    if (Modifier.isAbstract(access)) {
      return;
    }
    code.visitLdcInsn(Type.getObjectType(name));
    code.visitLdcInsn(def.name() + def.descriptor());
    pushArguments(code, method.argumentTypes());
    code.visitMethodInsn(
        INVOKESTATIC, Type.getInternalName(ProxyClasses.class), "call", CALL, false);
    Type result = Type.getReturnType(def.descriptor());
    if (result.getSort() >= Type.ARRAY) {
      code.visitTypeInsn(CHECKCAST, result.getInternalName());
    } else if (result.getSort() != Type.VOID) {
      String box = boxOf(result.getDescriptor());
      code.visitTypeInsn(CHECKCAST, box);
      code.visitMethodInsn(
          INVOKEVIRTUAL, box, result.getClassName() + "Value", "()" + result, false);
    }
    finish(code, result.getOpcode(IRETURN));
  }

  private static void pushArguments(MethodVisitor code, List<String> types) {
    code.visitIntInsn(SIPUSH, types.size());
    code.visitTypeInsn(ANEWARRAY, "java/lang/Object");
    for (int i = 0, slot = 0; i < types.size(); i++) {
      String type = types.get(i);
      code.visitInsn(DUP);
      code.visitIntInsn(SIPUSH, i);
      code.visitVarInsn(Type.getType(type).getOpcode(ILOAD), slot);
      if (!Descriptors.isReference(type)) {
        String box = boxOf(type);
        code.visitMethodInsn(INVOKESTATIC, box, "valueOf", "(" + type + ")L" + box + ";", false);
      }
      code.visitInsn(AASTORE);
      slot += Descriptors.slots(type);
    }
  }

  private static String boxOf(String primitive) {
    return Type.getInternalName(Slots.box(0, primitive.charAt(0)).getClass());
  }

  private static void finish(MethodVisitor code, int returning) {
    code.visitInsn(returning);
    code.visitMaxs(0, 0);
  }
}
