package tau.codegen;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed when it is first needed, and then kept. */
final class Lazy<T> {
  private final Supplier<T> source;
  private @Nullable T value;

  Lazy(Supplier<T> source) {
    this.source = source;
  }

  /** What a pass makes of this value. */
  <R> Lazy<R> then(Function<T, R> pass) {
    return new Lazy<>(() -> pass.apply(get()));
  }

  T get() {
    if (value == null) {
      value = source.get();
    }
    return value;
  }

  /** Supplies the value, so that the passes before it never run. */
  void set(T known) {
    value = known;
  }
}
