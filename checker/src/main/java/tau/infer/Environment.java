package tau.infer;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.syntax.Symbol;
import tau.typed.Term;
import tau.types.Mismatch;
import tau.types.Type;
import tau.types.TypeConstructor;

/** What each symbol means. Symbols are unique, so there are no scopes here. */
public class Environment {
  private final @Nullable Environment outer;
  private final Map<Symbol, Meaning> meanings = new HashMap<>();
  private final Map<Symbol, TypeConstructor> types = new HashMap<>();

  public Environment(@Nullable Environment outer) {
    this.outer = outer;
  }

  public final void define(Symbol symbol, Meaning meaning) {
    meanings.put(symbol, meaning);
  }

  public final void define(Symbol symbol, TypeConstructor type) {
    types.put(symbol, type);
  }

  /** A name that is not defined has no symbol, and so has the error type. */
  public final Meaning meaning(@Nullable Symbol symbol) {
    Meaning meaning = meanings.get(symbol);
    if (meaning != null) {
      return meaning;
    }
    return outer == null ? new Meaning.Faulty(Type.ERROR) : outer.meaning(symbol);
  }

  public final @Nullable TypeConstructor typeConstructor(@Nullable Symbol symbol) {
    TypeConstructor type = types.get(symbol);
    return type != null || outer == null ? type : outer.typeConstructor(symbol);
  }

  /** Is told of each clash of types, so that the calculator can read a literal as another type. */
  protected void noteMismatch(Mismatch mismatch) {}

  /** Lets a calculator convert a number that would not widen to the type that its place needs. */
  protected Term convert(Term value, Type expected) {
    return value;
  }
}
