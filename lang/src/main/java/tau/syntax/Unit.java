package tau.syntax;

/** The value {@code ()}. */
public enum Unit {
  VALUE
}
