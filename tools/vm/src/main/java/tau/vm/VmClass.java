package tau.vm;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.MethodDef;

/** A class of the running program: its methods, the places of its fields, and its statics. */
final class VmClass {
  final ClassDef def;

  /** Null if it extends a library class. */
  final @Nullable VmClass parent;

  final FieldLayout layout = new FieldLayout();
  final Instance statics;
  State state = State.UNTOUCHED;

  private final List<VmClass> interfaces;
  private final Map<String, VmField> fields = new LinkedHashMap<>();
  private final List<VmField> instanceFields = new ArrayList<>();
  private final Map<String, VmMethod> methods = new LinkedHashMap<>();

  /** How far its initialisation has come. */
  enum State {
    UNTOUCHED,
    STARTED,
    FAILED
  }

  /** Gives each field a place, counting numbers and references apart. */
  static final class FieldLayout {
    int values;
    int references;

    private int place(FieldDef field) {
      return Descriptors.isReference(field.descriptor()) ? references++ : values++;
    }
  }

  record VmField(VmClass owner, FieldDef def, int place) {
    boolean isStatic() {
      return Modifier.isStatic(def.access());
    }
  }

  /** {@code interfaces} are those that the program itself defines. */
  VmClass(ClassDef def, @Nullable VmClass parent, List<VmClass> interfaces, CodeSpace code) {
    this.def = def;
    this.parent = parent;
    this.interfaces = interfaces;
    if (parent != null) {
      layout.values = parent.layout.values;
      layout.references = parent.layout.references;
      instanceFields.addAll(parent.instanceFields);
    }
    FieldLayout staticLayout = new FieldLayout();
    for (FieldDef field : def.fields()) {
      int place = (Modifier.isStatic(field.access()) ? staticLayout : layout).place(field);
      VmField placed = new VmField(this, field, place);
      fields.put(field.name() + " " + field.descriptor(), placed);
      if (!placed.isStatic()) {
        instanceFields.add(placed);
      }
    }
    this.statics = new Instance(this, staticLayout);
    for (MethodDef method : def.methods()) {
      methods.put(method.name() + method.descriptor(), new VmMethod(this, method, code));
    }
  }

  Collection<VmField> fields() {
    return fields.values();
  }

  /** The fields of its objects, those of its superclasses first. */
  List<VmField> instanceFields() {
    return instanceFields;
  }

  Collection<VmMethod> methods() {
    return methods.values();
  }

  /** The nearest superclass that is not the program's. */
  String libraryParent() {
    return parent == null ? def.parent().name() : parent.libraryParent();
  }

  /** Whether its proxy can extend {@link Instance}. */
  boolean isPlain() {
    return libraryParent().equals("java/lang/Object");
  }

  /** Whether it is that class, or a subclass of it. */
  boolean isBelow(VmClass other) {
    return this == other || (parent != null && parent.isBelow(other));
  }

  /** Looks here, then in the interfaces, then in the superclass (JVM specification, 5.4.3.2). */
  @Nullable VmField field(String name, String descriptor) {
    VmField found = fields.get(name + " " + descriptor);
    for (int i = 0; found == null && i < interfaces.size(); i++) {
      found = interfaces.get(i).field(name, descriptor);
    }
    return found != null || parent == null ? found : parent.field(name, descriptor);
  }

  /** A signature is a name with its descriptor: {@code f(I)I}. */
  @Nullable VmMethod declared(String signature) {
    return methods.get(signature);
  }

  @Nullable VmMethod inherited(String signature) {
    VmMethod found = methods.get(signature);
    return found != null || parent == null ? found : parent.inherited(signature);
  }

  /** What a virtual call on an object of this class runs; null if that is library code. */
  @Nullable VmMethod overriding(String signature) {
    VmMethod found = methods.get(signature);
    if (found != null && (found.def.access() & (Modifier.PRIVATE | Modifier.STATIC)) == 0) {
      return found;
    }
    return parent == null ? null : parent.overriding(signature);
  }
}
