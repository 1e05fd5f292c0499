package tau.c;

import java.util.List;
import tau.types.Type;
import tau.util.Lists;

/** How C holds a value of a Tau type. A data type with no fields is just its tag. */
enum CType {
  INT("Int", "integer"),
  LONG("Long", "integer"),
  DOUBLE("Double", "double"),
  BOOL("Bool", "bool"),
  CHAR("Char", "char"),
  UNIT("Unit", "unit"),
  REF("Ref", "string");

  private final String spelling;
  private final String family;

  CType(String spelling, String family) {
    this.spelling = spelling;
    this.family = family;
  }

  static CType of(Type type) {
    return switch (type.kind()) {
      case INT -> INT;
      case LONG -> LONG;
      case DOUBLE -> DOUBLE;
      case BOOL -> BOOL;
      case CHAR -> CHAR;
      case UNIT -> UNIT;
      default -> type.constructor().isEnumeration() ? INT : REF;
    };
  }

  /** {@code _Int_Ref}, to tell apart the copies of something generic. */
  static String suffix(List<Type> types) {
    return Lists.join("", types, type -> "_" + of(type));
  }

  /** The suffix of a library function that takes a scalar, as in {@code write_integer}. */
  String family() {
    return family;
  }

  /** As a function's result. */
  String result() {
    return this == UNIT ? "void" : spelling;
  }

  /** What stands before a call that is the whole body of a function with this result. */
  String returning() {
    return this == UNIT ? "" : "return ";
  }

  @Override
  public String toString() {
    return spelling;
  }
}
