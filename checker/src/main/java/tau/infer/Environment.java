package tau.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.syntax.Symbol;
import tau.typed.Term;
import tau.types.Mismatch;
import tau.types.Type;
import tau.types.TypeConstructor;

/** What each symbol and each type name means. Symbols are unique, so there are no scopes here. */
public class Environment {
  /** What is legal in the declarations typed here, but is probably not what was meant. */
  public final List<Diagnostic> warnings = new ArrayList<>();

  private final @Nullable Environment outer;
  private final Map<Symbol, Meaning> meanings = new HashMap<>();
  private final Map<String, TypeConstructor> types = new HashMap<>();

  public Environment(@Nullable Environment outer) {
    this.outer = outer;
  }

  public final void define(Symbol symbol, Meaning meaning) {
    meanings.put(symbol, meaning);
  }

  public final void define(TypeConstructor type) {
    types.put(type.name(), type);
  }

  public final Meaning meaning(Symbol symbol) {
    Meaning meaning = meanings.get(symbol);
    if (meaning != null) {
      return meaning;
    }
    return outer == null ? Meaning.broken() : outer.meaning(symbol);
  }

  public @Nullable TypeConstructor type(String name) {
    TypeConstructor type = types.get(name);
    return type != null || outer == null ? type : outer.type(name);
  }

  /** Hears of each clash of types, for a calculator that then reads a literal another way. */
  protected void noteMismatch(Mismatch mismatch) {}

  /** Lets a calculator convert a number that would not widen to the type that its place needs. */
  protected Term convert(Term value, Type expected) {
    return value;
  }

  public Set<String> typeNames() {
    Set<String> names = new TreeSet<>(types.keySet());
    if (outer != null) {
      names.addAll(outer.typeNames());
    }
    return names;
  }
}
