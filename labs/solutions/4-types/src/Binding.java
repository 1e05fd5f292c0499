/** What one declaration makes. Two that have the same name are still two objects. */
final class Binding {
  enum Kind { VAL, FUN }

  final Kind kind;
  final String name;
  final Type type;

  Binding(Kind kind, String name, Type type) {
    this.kind = kind;
    this.name = name;
    this.type = type;
  }

  static Binding val(String name, Type type) {
    return new Binding(Kind.VAL, name, type);
  }

  boolean isFunction() {
    return kind == Kind.FUN;
  }
}
