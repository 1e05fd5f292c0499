package tau.vm;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand.Member;

/** One instruction's call of a method or constructor outside the program, made by reflection. */
final class LibraryCall {
  private final Site site;
  private final ProxyClasses proxies;
  private final Executable target;
  private final Way way;

  /** How the call is made. */
  private enum Way {
    METHOD,
    CONSTRUCTOR,
    /** As only the caller's own class may: a super call, or one of a protected method. */
    INHERITED,
    CLONE_ARRAY,
    EXIT
  }

  LibraryCall(VmStep step, Class<?> owner, ProxyClasses proxies) {
    Member member = step.site.instruction().member();
    this.site = step.site;
    this.proxies = proxies;
    this.target =
        member.name().equals("<init>")
            ? LibraryMembers.constructor(owner, member)
            : LibraryMembers.method(owner, member);
    Services.requireMatchingStatic(step, target.getModifiers());
    LibraryMembers.checkSupported(target);
    this.way = way(owner);
  }

  private Way way(Class<?> owner) {
    Class<?> home = target.getDeclaringClass();
    String name = target.getName();
    if (target instanceof Constructor<?>) {
      target.trySetAccessible();
      return Way.CONSTRUCTOR;
    } else if (owner.isArray() && name.equals("clone")) {
      return Way.CLONE_ARRAY;
    } else if ((home == System.class || home == Runtime.class)
        && (name.equals("exit") || name.equals("halt"))) {
      return Way.EXIT;
    }
    boolean special = site.instruction().opcode() == Opcode.INVOKESPECIAL;
    return !special && target.trySetAccessible() ? Way.METHOD : Way.INHERITED;
  }

  boolean isConstructor() {
    return way == Way.CONSTRUCTOR;
  }

  /** A constructor gives the object that is to replace its receiver. */
  @SuppressWarnings("NullAway") // Only a static call has no receiver.
  @Nullable Object call(@Nullable Object receiver, @Nullable Object[] arguments) throws Throwable {
    try {
      return switch (way) {
        case METHOD -> unshared(invoke(receiver, arguments));
        case CONSTRUCTOR -> construct(receiver, arguments);
        case INHERITED -> unshared(invokeAsCaller(receiver, arguments));
        case CLONE_ARRAY -> cloneArray(receiver);
        case EXIT -> throw Halt.exit((Integer) arguments[0]);
      };
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof NoSuchFieldError || e.getCause() instanceof NoSuchMethodError) {
        // A proxy has the methods of its class, but neither its fields nor its constructors.
        throw Halt.unsupported(
            "let a class file use the fields or constructors of a Jasmin class ("
                + e.getCause()
                + ")");
      }
      throw e.getCause();
    }
  }

  private @Nullable Object invoke(@Nullable Object receiver, @Nullable Object[] arguments)
      throws ReflectiveOperationException {
    try {
      return ((Method) target).invoke(receiver, arguments);
    } catch (IllegalArgumentException e) {
      // The verifier lets any object pass for an interface.
      throw new IncompatibleClassChangeError(
          "an operand of " + target.getName() + " does not implement the interface that it needs");
    }
  }

  private Object construct(Object standIn, @Nullable Object[] arguments) throws Throwable {
    if (!(standIn instanceof Instance fields)) {
      return ((Constructor<?>) target).newInstance(arguments);
    }
    Class<?>[] types = prepend(Instance.class, target.getParameterTypes()).toArray(new Class<?>[0]);
    Constructor<?> proxy = proxies.javaClass(fields.type.def.name()).getConstructor(types);
    List<@Nullable Object> all = prepend(fields, arguments);
    // Reflection refuses to make an enum's constants, and a method handle does not.
    return Enum.class.isAssignableFrom(proxy.getDeclaringClass())
        ? MethodHandles.publicLookup().unreflectConstructor(proxy).invokeWithArguments(all)
        : proxy.newInstance(all.toArray());
  }

  private @Nullable Object invokeAsCaller(@Nullable Object receiver, @Nullable Object[] arguments)
      throws Throwable {
    if (receiver != null && receiver.getClass().isArray()) {
      return cloneArray(receiver);
    }
    Class<?> caller = proxies.javaClass(site.owner().name());
    Class<?> owner = proxies.javaClass(site.instruction().member().owner());
    MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(caller, MethodHandles.lookup());
    String name = target.getName();
    MethodType type =
        MethodType.methodType(((Method) target).getReturnType(), target.getParameterTypes());
    MethodHandle handle =
        switch (site.instruction().opcode()) {
          case INVOKESTATIC -> lookup.findStatic(owner, name, type);
          case INVOKESPECIAL -> lookup.findSpecial(owner, name, type, caller);
          default -> lookup.findVirtual(owner, name, type);
        };
    return handle
        .asFixedArity()
        .invokeWithArguments(
            receiver == null ? Arrays.asList(arguments) : prepend(receiver, arguments));
  }

  /**
   * Object's clone copies the proxy alone, which would leave two objects with one set of fields.
   */
  private @Nullable Object unshared(@Nullable Object result) {
    if (Instance.of(result) != null && target.getName().equals("clone")) {
      if (!(result instanceof Instance copy)) {
        throw Halt.unsupported("clone an object whose class extends a library class");
      }
      copy.values = copy.values.clone();
      copy.references = copy.references.clone();
    }
    return result;
  }

  private static Object cloneArray(Object array) {
    int length = Array.getLength(array);
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
    return copy;
  }

  private static List<@Nullable Object> prepend(Object first, @Nullable Object[] rest) {
    List<@Nullable Object> all = new ArrayList<>(Arrays.asList(rest));
    all.add(0, first);
    return all;
  }
}
