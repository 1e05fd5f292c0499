package tau.driver;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The result of one pass. It is worked out when it is first asked for, after all before it. */
public final class Phase<T> {
  private final Supplier<T> pass;
  private @Nullable T result;

  Phase(Supplier<T> pass) {
    this.pass = pass;
  }

  <R> Phase<R> then(Function<T, R> next) {
    return new Phase<>(() -> next.apply(get()));
  }

  /** Throws a Rejection if this pass or an earlier one finds errors. */
  public T get() {
    T known = result;
    if (known == null) {
      known = pass.get();
      result = known;
    }
    return known;
  }
}
