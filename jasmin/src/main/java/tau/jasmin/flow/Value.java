package tau.jasmin.flow;

import tau.jasmin.code.Descriptors;

/**
 * What is known of a value on the stack or in a local, without running the code.
 *
 * @param type its descriptor; empty for the kinds that have none
 * @param site the statement that tells it from others: its {@code new}, or its subroutine's start
 * @param origin the statement that pushed, stored or last described it, or the label at which
 *     several such meet
 */
public record Value(Kind kind, String type, int site, int origin) {
  /** The site and origin of what the method starts with. */
  public static final int ENTRY = -1;

  public enum Kind {
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    NULL,
    REFERENCE,
    /** An object whose constructor has not been called. */
    UNCONSTRUCTED,
    RETURN_ADDRESS,
    /** In a local: what paths disagree about, or a long or double half overwritten. */
    UNUSABLE,
    /** The result of a faulty instruction, which passes for anything. */
    UNKNOWN
  }

  public static Value of(String type, int origin) {
    Kind kind =
        switch (type.charAt(0)) {
          case 'L', '[' -> Kind.REFERENCE;
          case 'J' -> Kind.LONG;
          case 'F' -> Kind.FLOAT;
          case 'D' -> Kind.DOUBLE;
          default -> Kind.INT;
        };
    return new Value(kind, type, ENTRY, origin);
  }

  public static Value of(Kind kind, int origin) {
    return new Value(kind, "", ENTRY, origin);
  }

  public int slots() {
    return kind == Kind.LONG || kind == Kind.DOUBLE ? 2 : 1;
  }

  Value from(int statement) {
    return new Value(kind, type, site, statement);
  }

  /** Whether the verifier sees no difference; to it a boolean, byte, char or short is an int. */
  public boolean isLike(Value other) {
    return kind == other.kind
        && site == other.site
        && (kind == Kind.INT || type.equals(other.type));
  }

  /** What is known where this and another meet: this very value, if that says it all. */
  Value merge(Value other, Hierarchy hierarchy, int join) {
    if (isLike(other) || kind == Kind.UNUSABLE || other.kind == Kind.UNKNOWN) {
      return this;
    } else if (kind == Kind.UNKNOWN || other.kind == Kind.UNUSABLE) {
      return other;
    } else if (kind == Kind.REFERENCE && other.kind == Kind.REFERENCE) {
      String common = hierarchy.commonType(type, other.type);
      return common.equals(type) ? this : of(common, join);
    } else if (kind == Kind.REFERENCE && other.kind == Kind.NULL) {
      return this;
    }
    return kind == Kind.NULL && other.kind == Kind.REFERENCE ? other : of(Kind.UNUSABLE, join);
  }

  /** Its type in a word or two. */
  public String inWords() {
    if (!type.isEmpty()) {
      return (kind == Kind.UNCONSTRUCTED ? "new " : "") + Descriptors.inWords(type);
    }
    return kind == Kind.NULL ? "null" : kind == Kind.RETURN_ADDRESS ? "return address" : "?";
  }
}
