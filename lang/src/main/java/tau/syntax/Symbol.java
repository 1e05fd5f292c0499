package tau.syntax;

import tau.runtime.Frame;
import tau.source.Span;

/** One binding of a name. Every use of the binding holds the same symbol. */
public final class Symbol {
  public enum Kind {
    CONSTANT,
    VARIABLE,
    FUNCTION,
    CONSTRUCTOR,
    /** The one constructor of its type, which every value of the type matches. */
    ONLY_CONSTRUCTOR,
    TYPE,
    TYPE_VARIABLE
  }

  private final String name;
  private final int number;
  private final Kind kind;
  private final Span span;

  /** {@code number} tells apart the bindings of one name; it is 0 for the prelude's names. */
  public Symbol(String name, int number, Kind kind, Span span) {
    this.name = name;
    this.number = number;
    this.kind = kind;
    this.span = span;
  }

  /** A function of the prelude, or one that the compiler makes: its name needs no number. */
  public static Symbol function(String name, Span span) {
    return new Symbol(name, 0, Kind.FUNCTION, span);
  }

  public String name() {
    return name;
  }

  /** The name as it was written, without the types that the compiler adds to a function's copy. */
  public String writtenName() {
    return Frame.writtenName(name);
  }

  public Kind kind() {
    return kind;
  }

  public boolean isConstructor() {
    return kind == Kind.CONSTRUCTOR || kind == Kind.ONLY_CONSTRUCTOR;
  }

  public boolean isType() {
    return kind == Kind.TYPE || kind == Kind.TYPE_VARIABLE;
  }

  /** Where the name is bound. */
  public Span span() {
    return span;
  }

  @Override
  public String toString() {
    return number == 0 ? name : name + "#" + number;
  }
}
