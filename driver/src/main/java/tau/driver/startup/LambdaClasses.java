package tau.driver.startup;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import tau.util.Lists;

/**
 * Makes an ordinary class of each lambda, as Android's compiler does. Loading one from the archive
 * is several times quicker than linking an {@code invokedynamic}. The class holds what the lambda
 * captures, and calls a new method of the lambda's owner, which may use the owner's private parts.
 */
record LambdaClasses(ClassNode owner, InvokeDynamicInsnNode site, Type lambda) {
  private static final Map<Integer, Integer> CALLS =
      Map.of(
          H_INVOKESTATIC, INVOKESTATIC,
          H_INVOKEVIRTUAL, INVOKEVIRTUAL,
          H_INVOKEINTERFACE, INVOKEINTERFACE,
          H_NEWINVOKESPECIAL, INVOKESPECIAL);

  /** The class and those of its lambdas, by their internal names. */
  static Map<String, byte[]> desugar(byte[] classFile) {
    ClassNode owner = new ClassNode();
    new ClassReader(classFile).accept(owner, 0);
    Map<String, byte[]> classes = new LinkedHashMap<>();
    for (MethodNode method : List.copyOf(owner.methods)) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof InvokeDynamicInsnNode site
            && site.bsm.getName().equals("metafactory")
            && CALLS.containsKey(((Handle) site.bsmArgs[1]).getTag())) {
          String name = owner.name + "$Lambda" + classes.size();
          classes.put(name, new LambdaClasses(owner, site, Type.getObjectType(name)).define());
          method.instructions.set(site, new MethodInsnNode(INVOKESTATIC, name, "make", site.desc));
        }
      }
    }
    ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    owner.accept(out);
    classes.put(owner.name, classes.isEmpty() ? classFile : out.toByteArray());
    return classes;
  }

  private byte[] define() {
    ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    String[] implemented = {Type.getReturnType(site.desc).getInternalName()};
    Type object = Type.getType(Object.class);
    out.visit(
        owner.version,
        ACC_FINAL | ACC_SYNTHETIC,
        lambda.getInternalName(),
        null,
        object.getInternalName(),
        implemented);
    Method init = new Method("<init>", "()V");
    GeneratorAdapter constructor = start(out, 0, init);
    constructor.loadThis();
    constructor.invokeConstructor(object, init);
    finish(constructor);

    GeneratorAdapter make = start(out, ACC_STATIC, new Method("make", site.desc));
    make.newInstance(lambda);
    make.dup();
    make.invokeConstructor(lambda, init);
    GeneratorAdapter apply =
        start(out, ACC_PUBLIC, new Method(site.name, site.bsmArgs[0].toString()));
    Type[] captured = make.getArgumentTypes();
    for (int i = 0; i < captured.length; i++) {
      out.visitField(0, "captured" + i, captured[i].getDescriptor(), null, null);
      make.dup();
      make.loadArg(i);
      make.putField(lambda, "captured" + i, captured[i]);
      apply.loadThis();
      apply.getField(lambda, "captured" + i, captured[i]);
    }
    finish(make);
    apply.loadArgs();
    Method bridge =
        addBridge(
            Lists.concat(List.of(captured), List.of(apply.getArgumentTypes())),
            apply.getReturnType());
    boolean inInterface = (owner.access & ACC_INTERFACE) != 0;
    apply.visitMethodInsn(
        INVOKESTATIC, owner.name, bridge.getName(), bridge.getDescriptor(), inInterface);
    finish(apply);
    return out.toByteArray();
  }

  /** The owner's new method converts its arguments, calls the lambda's code, and converts back. */
  private Method addBridge(List<Type> params, Type result) {
    Method bridge =
        new Method("bridge$" + owner.methods.size(), result, params.toArray(new Type[0]));
    GeneratorAdapter code = start(owner, ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC, bridge);
    Handle target = (Handle) site.bsmArgs[1];
    Type receiver = Type.getObjectType(target.getOwner());
    List<Type> wanted =
        Lists.concat(List.of(receiver), List.of(Type.getArgumentTypes(target.getDesc())));
    if (wanted.size() > params.size()) {
      wanted.remove(0);
    }
    // The interface's types are erased, and the call site has the exact ones.
    List<Type> exact =
        Lists.concat(
            List.of(Type.getArgumentTypes(site.desc)),
            List.of(((Type) site.bsmArgs[2]).getArgumentTypes()));
    boolean constructs = target.getTag() == H_NEWINVOKESPECIAL;
    if (constructs) {
      code.newInstance(receiver);
      code.dup();
    }
    for (int i = 0; i < params.size(); i++) {
      code.loadArg(i);
      convert(code, params.get(i), exact.get(i));
      convert(code, exact.get(i), wanted.get(i));
    }
    int call = CALLS.getOrDefault(target.getTag(), INVOKESTATIC);
    code.visitMethodInsn(
        call, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    convert(code, constructs ? receiver : Type.getReturnType(target.getDesc()), result);
    finish(code);
    return bridge;
  }

  /** A result that is not wanted may stay on the stack. */
  private static void convert(GeneratorAdapter code, Type from, Type to) {
    if (from.equals(to) || to.getSort() == Type.VOID) {
      return;
    }
    if (from.equals(Type.getType(Character.class)) && to.getSort() < Type.ARRAY) {
      code.unbox(Type.CHAR_TYPE);
      code.cast(Type.CHAR_TYPE, to);
    } else if (from.getSort() >= Type.ARRAY) {
      code.unbox(to); // To a class, this is a cast.
    } else if (to.getSort() >= Type.ARRAY) {
      code.valueOf(from);
    } else {
      code.cast(from, to);
    }
  }

  private static GeneratorAdapter start(ClassVisitor type, int access, Method method) {
    return new GeneratorAdapter(access, method, null, null, type);
  }

  private static void finish(GeneratorAdapter code) {
    code.returnValue();
    code.endMethod();
  }
}
