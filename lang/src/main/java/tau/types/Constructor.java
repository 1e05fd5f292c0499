package tau.types;

import java.util.List;
import tau.util.Lists;

/** One way to build a data type. Its tag is its place in the declaration, from 0. */
public final class Constructor {
  private final TypeConstructor owner;
  private final int tag;
  private final String name;
  private final List<Type> fields;

  Constructor(TypeConstructor owner, int tag, String name, List<Type> fields) {
    this.owner = owner;
    this.tag = tag;
    this.name = name;
    this.fields = List.copyOf(fields);
  }

  public TypeConstructor owner() {
    return owner;
  }

  public int tag() {
    return tag;
  }

  public String name() {
    return name;
  }

  public int arity() {
    return fields.size();
  }

  /** The field types as declared, over the owner's parameters. */
  public List<Type> fields() {
    return fields;
  }

  /** The field types in one instance of the owner: Node's in {@code Tree(Int)}. */
  public List<Type> fieldsIn(Type instance) {
    Substitution substitution = new Substitution();
    for (int i = 0; i < owner.params().size(); i++) {
      substitution.put(
          owner.params().get(i), instance.isError() ? instance : instance.arguments().get(i));
    }
    return Lists.map(fields, substitution::apply);
  }

  /** What generated code calls a field. */
  public String fieldName(int index) {
    if (this == DataTypes.CONS) {
      return index == 0 ? "head" : "tail";
    }
    return this == DataTypes.CELL ? "value" : "_" + (index + 1);
  }

  /** Writes a value or a pattern as Tau does, given the text of each field. */
  public String spell(List<String> parts) {
    if (this == DataTypes.CONS) {
      String head = parts.get(0);
      return (isBareCons(head) ? "(" + head + ")" : head) + " :: " + parts.get(1);
    }
    String prefix = this == DataTypes.NIL ? "[]" : DataTypes.isTuple(owner) ? "" : name;
    return parts.isEmpty() ? prefix : prefix + "(" + String.join(", ", parts) + ")";
  }

  /** Whether a text has a {@code ::} outside all parentheses. */
  private static boolean isBareCons(String text) {
    int depth = 0;
    for (int i = 0; i < text.length(); i++) {
      depth += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
      if (depth == 0 && text.startsWith(" :: ", i)) {
        return true;
      }
    }
    return false;
  }
}
