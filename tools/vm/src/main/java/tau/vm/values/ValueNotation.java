package tau.vm.values;

import org.jspecify.annotations.Nullable;
import tau.vm.Datum;
import tau.vm.Heap;

/** A way to write values. Each is either one word, or an object with a format. */
public interface ValueNotation {
  /** The name of a value's type. */
  String type(Datum datum);

  /** Such as {@code 7}, {@code "hi"} or {@code Leaf}; null for an object with a format. */
  @Nullable String word(Datum datum, Heap heap);

  ObjectFormat format(Datum object);
}
