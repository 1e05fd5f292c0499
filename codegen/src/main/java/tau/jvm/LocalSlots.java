package tau.jvm;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import tau.jasmin.build.MethodBuilder;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Opcode;
import tau.typed.Variable;
import tau.types.Kind;

/** Where variables live: a global in a field, a local in the lowest slots free in its scope. */
final class LocalSlots {
  private final MethodBuilder code;
  private final Linkage linkage;
  private final Map<Variable, Integer> slots = new HashMap<>();
  private int firstFree;

  LocalSlots(MethodBuilder code, Linkage linkage) {
    this.code = code;
    this.linkage = linkage;
  }

  /** A mark for {@link #leave}. */
  int enter() {
    return firstFree;
  }

  void leave(int mark) {
    firstFree = mark;
  }

  void declare(Variable local) {
    slots.put(local, firstFree);
    if (hasValue(local)) {
      code.nameSlot(firstFree, local.name());
      firstFree += Descriptors.slots(descriptor(local));
    }
  }

  int of(Variable local) {
    return Objects.requireNonNull(slots.get(local), local.name());
  }

  void load(Variable variable) {
    if (hasValue(variable) && variable.isGlobal()) {
      code.emit(Opcode.GETSTATIC, linkage.field(variable));
    } else if (hasValue(variable)) {
      code.load(descriptor(variable), of(variable));
    }
  }

  void store(Variable variable) {
    if (hasValue(variable) && variable.isGlobal()) {
      code.emit(Opcode.PUTSTATIC, linkage.field(variable));
    } else if (hasValue(variable)) {
      code.store(descriptor(variable), of(variable));
      linkage.types().debug.addValue(code, variable.type());
    }
  }

  static boolean hasValue(Variable variable) {
    return variable.type().kind() != Kind.UNIT;
  }

  private String descriptor(Variable variable) {
    return linkage.types().descriptor(variable.type());
  }
}
