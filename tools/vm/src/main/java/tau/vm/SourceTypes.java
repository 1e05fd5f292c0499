package tau.vm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Operand.Member;
import tau.jvm.DebugInfo;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/** Finds the Tau types of fields, parameters and results. Each is null where there is none. */
public record SourceTypes(DebugInfo info) {
  /** The types of what a class's objects hold, with the Units, which have no fields. */
  public List<Type> partsOf(String className) {
    DebugInfo.ClosureOrigin closure = info.closure(className);
    DebugInfo.DataOrigin data = info.data(className);
    Constructor constructor = data == null ? null : data.constructor();
    if (data == null || constructor == null) {
      return closure == null ? List.of() : Variable.typesOf(closure.captured());
    }
    return constructor.fieldsIn(data.type());
  }

  @Nullable Type ofField(VmClass.VmField field) {
    String owner = field.owner().def.name();
    if (field.isStatic()) {
      return info.member(owner, field.def().name(), field.def().descriptor());
    }
    return at(withValues(partsOf(owner)), field.owner().def.fields().indexOf(field.def()));
  }

  @Nullable Type ofResult(Member method) {
    Type function = info.member(method.owner(), method.name(), method.descriptor());
    return function == null || function.kind() != Kind.FUNCTION ? null : function.result();
  }

  /** That of the argument that arrives in a slot. */
  @Nullable Type ofParameter(VmMethod method, int slot) {
    List<String> descriptors = Descriptors.parameters(method.def.descriptor());
    int index = 0;
    int start = method.def.isStatic() ? 0 : 1;
    for (; start < slot && index < descriptors.size(); index++) {
      start += Descriptors.slots(descriptors.get(index));
    }
    return start == slot ? at(withValues(parameters(method)), index) : null;
  }

  /** The classes for values have only {@code make}, and a closure's has {@code apply} too. */
  private List<Type> parameters(VmMethod method) {
    String owner = method.owner.def.name();
    Type function = info.member(owner, method.def.name(), method.def.descriptor());
    DebugInfo.ClosureOrigin closure = info.closure(owner);
    if (function != null) {
      return function.params();
    } else if (closure != null && !method.def.isStatic()) {
      return closure.type().params();
    }
    return partsOf(owner);
  }

  private static List<Type> withValues(List<Type> types) {
    return Lists.filter(types, type -> type.kind() != Kind.UNIT);
  }

  private static @Nullable Type at(List<Type> types, int index) {
    return index < types.size() ? types.get(index) : null;
  }
}
