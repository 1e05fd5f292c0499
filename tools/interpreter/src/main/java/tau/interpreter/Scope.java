package tau.interpreter;

import org.jspecify.annotations.Nullable;
import tau.syntax.Unit;

/**
 * The local names, as a chain from the newest. Each run of a declaration adds a link and a closure
 * keeps the chain, so closures share a {@code var} and each turn of a loop has its own.
 */
final class Scope {
  /** A Variable, or the Symbol of a local {@code fun}. */
  private final Object name;

  private final @Nullable Scope outer;
  private Object value;

  private Scope(Object name, Object value, @Nullable Scope outer) {
    this.name = name;
    this.value = value;
    this.outer = outer;
  }

  static Scope empty() {
    return new Scope(Unit.VALUE, Unit.VALUE, null);
  }

  Scope with(Object newName, Object newValue) {
    return new Scope(newName, newValue, this);
  }

  /** The link that binds a name, unless the name is a top-level one. */
  @Nullable Scope find(Object wanted) {
    Scope link = this;
    while (link != null && !link.name.equals(wanted)) {
      link = link.outer;
    }
    return link;
  }

  Object value() {
    return value;
  }

  void set(Object newValue) {
    value = newValue;
  }
}
