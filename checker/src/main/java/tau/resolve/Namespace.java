package tau.resolve;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.source.Source;
import tau.syntax.Symbol;

/** The top-level names that some code sees: those of the prelude, or those of one file. */
public interface Namespace {
  Set<String> names();

  @Nullable Symbol value(String name);

  /** Whether the name is a constructor; answers without loading anything. */
  boolean isConstructor(String name);

  Set<String> typeNames();

  @Nullable Symbol type(String name);

  /** The part that one file may see: in the REPL, an import does not see what was typed. */
  default Namespace seenFrom(Source file) {
    return this;
  }
}
