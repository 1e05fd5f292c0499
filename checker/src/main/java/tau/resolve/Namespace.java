package tau.resolve;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.syntax.Symbol;

/** The top-level names that some code sees: those of the prelude, or those of one file. */
public interface Namespace {
  Set<String> names();

  @Nullable Symbol value(String name);

  /** Whether the name is a constructor; answers without loading anything. */
  boolean isConstructor(String name);

  Set<String> typeNames();

  @Nullable Symbol type(String name);
}
