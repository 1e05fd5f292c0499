package tau.jvm;

import tau.types.Constructor;
import tau.types.TypeConstructor;

/** How the values of a data type are held. */
enum Representation {
  /** No constructor has a field, so a value is just its tag: an int. */
  ENUMERATION,
  /** One constructor has fields, and is a class. A second one without, as in a list, is null. */
  ONE_CLASS,
  /** A class with a {@code tag}, a subclass for each constructor with fields, and constants. */
  TAGGED;

  static Representation of(TypeConstructor type) {
    if (type.constructors().size() > 2) {
      return type.isEnumeration() ? ENUMERATION : TAGGED;
    }
    int withFields = 0;
    for (Constructor constructor : type.constructors()) {
      withFields += constructor.arity() > 0 ? 1 : 0;
    }
    return withFields == 0 ? ENUMERATION : withFields == 1 ? ONE_CLASS : TAGGED;
  }

  /** Of a ONE_CLASS type, the constructor that is the class. */
  static Constructor withFields(TypeConstructor type) {
    Constructor first = type.constructors().get(0);
    return first.arity() > 0 ? first : type.constructors().get(1);
  }
}
