package tau.vm;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.build.Finisher;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.LocalNames;
import tau.jasmin.code.MethodDef;
import tau.jasmin.flow.Flow;

/** A method of the running program. */
final class VmMethod {
  final VmClass owner;
  final MethodDef def;

  /** The slots before the operand stack: at least one, so that no two frames start together. */
  final int locals;

  /** What a watched call starts with in its locals; null until there has been one. */
  CallFrame.@Nullable LocalStore @Nullable [] argumentStores;

  private final CodeSpace code;
  private @Nullable Body body;
  private @Nullable LocalNames names;

  /** The steps, from {@code entry}, and the slots that a frame for them takes. */
  record Body(int entry, int frameSize, List<CatchTarget> handlers, List<Site> sites) {}

  /** A {@code .catch}, and the address of its first step. */
  record CatchTarget(Flow.Handler range, int start) {}

  VmMethod(VmClass owner, MethodDef def, CodeSpace code) {
    this.owner = owner;
    this.def = def;
    this.code = code;
    this.locals = Math.max(1, Finisher.localsNeeded(def));
  }

  Body body() {
    if (body == null) {
      if (Modifier.isAbstract(def.access())) {
        throw new AbstractMethodError(toString());
      } else if (Modifier.isNative(def.access())) {
        throw new UnsatisfiedLinkError(toString());
      }
      body = new Translator(this, code).translate();
    }
    return body;
  }

  /** Its instructions, once it has been called. */
  List<Site> sites() {
    return body == null ? List.of() : body.sites();
  }

  LocalNames names() {
    if (names == null) {
      names = new LocalNames(def);
    }
    return names;
  }

  /** The types of its arguments, {@code this} included. */
  List<String> argumentTypes() {
    List<String> types = new ArrayList<>(Descriptors.parameters(def.descriptor()));
    if (!def.isStatic()) {
      types.add(0, Descriptors.OBJECT);
    }
    return types;
  }

  @Override
  public String toString() {
    return owner.def.name() + "/" + def.name() + def.descriptor();
  }
}
