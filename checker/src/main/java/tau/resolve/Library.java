package tau.resolve;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.syntax.Symbol;

/** The names that are in scope before the program declares any. */
public interface Library {
  Set<String> names();

  @Nullable Symbol value(String name);

  /** Whether the name is a constructor; answers without loading anything. */
  boolean isConstructor(String name);
}
