package tau.workbench.link;

import static tau.jasmin.code.Descriptors.holdsReferences;

import java.lang.reflect.Modifier;
import java.util.Set;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.flow.Hierarchy;
import tau.util.Lists;

/**
 * Which reference may stand for which, by the rules of the verifier for old class files. Where a
 * class cannot be found it gives the benefit of the doubt.
 */
public record Subtyping(Classes classes) implements Hierarchy {
  private static final Set<String> OF_EVERY_ARRAY =
      Set.of(Descriptors.OBJECT, "Ljava/lang/Cloneable;", "Ljava/io/Serializable;");

  /** The verifier lets any object pass for an interface, and leaves that check until the call. */
  public boolean isAssignable(String value, String target) {
    if (value.equals(target) || target.equals(Descriptors.OBJECT)) {
      return true;
    } else if (holdsReferences(value) && holdsReferences(target)) {
      return isAssignable(value.substring(1), target.substring(1));
    } else if (target.startsWith("[")) {
      return false;
    } else if (holdsReferences(value)) {
      return OF_EVERY_ARRAY.contains(target);
    }
    ClassInfo wanted = classes.find(Descriptors.className(target));
    if (wanted == null || wanted.is(Modifier.INTERFACE)) {
      return true;
    }
    return !value.startsWith("[")
        && (isSubclass(Descriptors.className(value), wanted.name())
            || (!wanted.is(Modifier.FINAL) && !reachesObject(Descriptors.className(value))));
  }

  /** Whether a value that passes the verifier as an interface can never really be one. */
  public boolean cannotImplement(String value, String target) {
    if (value.equals(target) || !target.startsWith("L") || OF_EVERY_ARRAY.contains(target)) {
      return false;
    }
    ClassInfo wanted = classes.find(Descriptors.className(target));
    if (wanted == null || !wanted.is(Modifier.INTERFACE)) {
      return false;
    } else if (value.startsWith("[")) {
      return true;
    }
    ClassInfo type = classes.find(Descriptors.className(value));
    return type != null
        && type.is(Modifier.FINAL)
        && classes.isFullyKnown(type.name())
        && !inherits(type.name(), wanted.name());
  }

  /** Whether a class is another, or extends or implements it. */
  public boolean inherits(String name, String supertype) {
    return Lists.any(classes.supertypes(name), each -> each.name().equals(supertype));
  }

  public boolean isSubclass(String name, String ancestor) {
    return name.equals(ancestor)
        || Lists.any(classes.chain(name), type -> ancestor.equals(type.parent()));
  }

  /** Whether every superclass could be found. */
  public boolean reachesObject(String name) {
    return isSubclass(name, ClassRef.OBJECT.name());
  }

  @Override
  public String commonType(String first, String second) {
    if (first.equals(second)) {
      return first;
    } else if (holdsReferences(first) && holdsReferences(second)) {
      return "[" + commonType(first.substring(1), second.substring(1));
    } else if (first.startsWith("[") || second.startsWith("[")) {
      return Descriptors.OBJECT;
    }
    String one = Descriptors.className(first);
    String other = Descriptors.className(second);
    for (ClassInfo type : classes.chain(one)) {
      if (isSubclass(other, type.name())) {
        return Descriptors.ofClass(type.name());
      }
    }
    return reachesObject(one) ? second : first;
  }
}
