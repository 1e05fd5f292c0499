package tau.types;

/** A set of types that a type variable can be limited to. */
public enum TypeClass {
  NUMBER("number", "a number"),
  CONDITION("condition", "a Bool or a number"),
  COMPARABLE("comparable", "a value that can be compared"),
  SEQUENCE("sequence", "a String or a List"),
  SIZED("sized", "a String, a List or an Array");

  private final String word;
  private final String members;

  TypeClass(String word, String members) {
    this.word = word;
    this.members = members;
  }

  /** The members, in words. */
  public String members() {
    return members;
  }

  /** Judges the outermost constructor alone. A comparable type also needs comparable parts. */
  public boolean admits(Type type) {
    Kind kind = type.kind();
    return switch (this) {
      case NUMBER -> kind.isNumber();
      case CONDITION -> kind.isNumber() || kind == Kind.BOOL;
      case COMPARABLE -> kind != Kind.FUNCTION && !type.constructor().isOpaque();
      case SEQUENCE -> kind == Kind.STRING || type.constructor() == DataTypes.LIST;
      case SIZED -> SEQUENCE.admits(type) || kind == Kind.ARRAY;
    };
  }

  /** Whether some type belongs to both. Each class holds Int, String or both. */
  boolean overlaps(TypeClass other) {
    return (admits(Type.INT) && other.admits(Type.INT))
        || (admits(Type.STRING) && other.admits(Type.STRING));
  }

  /** Whether every member of this class is in the other too. */
  boolean implies(TypeClass other) {
    return (this == NUMBER && other == CONDITION)
        || ((this == NUMBER || this == CONDITION) && other == COMPARABLE)
        || (this == SEQUENCE && other == SIZED);
  }

  @Override
  public String toString() {
    return word;
  }
}
