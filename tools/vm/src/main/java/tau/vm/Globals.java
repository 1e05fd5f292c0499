package tau.vm;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;

/** The static fields in words. Words are slow to make, so they are kept while they hold. */
final class Globals {
  private final List<Global> fields = new ArrayList<>();
  private List<Variable> latest = List.of();

  void add(VmClass type) {
    for (VmClass.Field field : type.fields()) {
      if (field.isStatic()) {
        fields.add(new Global(type, field));
      }
    }
  }

  void remove(VmClass type) {
    fields.removeIf(global -> global.owner.equals(type));
  }

  /** The same list for as long as nothing has changed. */
  List<Variable> latest() {
    return latest;
  }

  /**
   * Brings the words up to date.
   *
   * @param touched the objects that the program may have written to since the last look
   * @param libraryRan whether a library may have written to anything of its own
   */
  void look(Set<Object> touched, boolean libraryRan) {
    boolean changed = latest.size() != fields.size();
    for (Global global : fields) {
      changed |= global.refresh(touched, libraryRan);
    }
    latest = changed ? fields.stream().map(global -> global.words).toList() : latest;
  }

  private static final class Global {
    final VmClass owner;
    final VmClass.Field field;
    @Nullable Object value;
    @Nullable Variable words;
    Describer describer = new Describer();

    Global(VmClass owner, VmClass.Field field) {
      this.owner = owner;
      this.field = field;
    }

    /** Gives whether the words are new. */
    @SuppressWarnings("ReferenceEquality") // An object's equals may be the program's own.
    boolean refresh(Set<Object> touched, boolean libraryRan) {
      String descriptor = field.def().descriptor();
      Object now = owner.statics.get(field.place(), descriptor);
      boolean same =
          Descriptors.isReference(descriptor) ? now == value : Objects.equals(now, value);
      if (words != null && same && !describer.mayBeOutdated(touched, libraryRan)) {
        return false;
      }
      Variable before = words;
      value = now;
      describer = new Describer();
      words =
          new Variable(
              owner.def.name() + "/" + field.def().name(), describer.field(now, descriptor));
      return !words.equals(before);
    }
  }
}
