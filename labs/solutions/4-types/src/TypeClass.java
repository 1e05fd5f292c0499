import java.util.List;

/** A set of types, of which a rule may need any one. */
enum TypeClass {
  NUMBER("a number", "Int", "Long", "Double"),
  CONDITION("a condition", "Int", "Long", "Double", "Bool"),
  COMPARABLE("a number or a Bool", "Int", "Long", "Double", "Bool");

  final String description;

  /** Their names. The numbers are in order, from the narrowest to the widest. */
  final List<String> members;

  TypeClass(String description, String... members) {
    this.description = description;
    this.members = List.of(members);
  }
}
