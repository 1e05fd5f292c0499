package tau.vm;

import org.jspecify.annotations.Nullable;

/**
 * The fields of one of the program's objects, or the static fields of one of its classes. Only
 * {@link ProxyClasses} need it to be public: a proxy extends it, unless it must extend a library
 * class.
 */
public class Instance extends Slots {
  final VmClass type;

  /** A proxy that extends a library class, and so keeps its fields apart. */
  public interface Holder {
    Instance vmFields();
  }

  protected Instance(VmClass type) {
    this(type, type.layout);
  }

  Instance(VmClass type, VmClass.FieldLayout layout) {
    super(layout.values, layout.references);
    this.type = type;
  }

  /** The fields of an object; null if its class is not the program's. */
  static @Nullable Instance of(@Nullable Object object) {
    if (object instanceof Instance instance) {
      return instance;
    }
    return object instanceof Holder holder ? holder.vmFields() : null;
  }
}
