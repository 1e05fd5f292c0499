package tau.types;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.util.Lists;

/** Writes types as Tau does. One printer gives a variable the same letter each time. */
public final class TypePrinter {
  private static final int MAX_LENGTH = 400;

  private final Map<TypeVariable, String> letters = new LinkedHashMap<>();
  private final Set<TypeVariable> printed = new LinkedHashSet<>();

  public String print(Type type) {
    StringBuilder out = new StringBuilder();
    print(type, out);
    return out.toString();
  }

  /** {@code (a) -> a where a: number} */
  public String printWithClasses(Type type) {
    printed.clear();
    String text = print(type);
    List<String> limits = new ArrayList<>();
    for (TypeVariable variable : printed) {
      for (TypeClass needed : classesOf(variable)) {
        limits.add(letter(variable) + ": " + needed);
      }
    }
    return limits.isEmpty() ? text : text + " where " + String.join(", ", limits);
  }

  /** For a message, where a variable with a class reads better as "a number". */
  public String describe(Type type) {
    if (type.resolved() instanceof TypeVariable variable && !variable.classes.isEmpty()) {
      return classesOf(variable).get(0).members();
    }
    return print(type);
  }

  /** Without the classes that another one implies. */
  private static List<TypeClass> classesOf(TypeVariable variable) {
    Set<TypeClass> all = variable.classes.keySet();
    return Lists.filter(all, each -> !Lists.any(all, other -> other.implies(each)));
  }

  private void print(Type type, StringBuilder out) {
    if (type.resolved() instanceof TypeVariable variable) {
      printed.add(variable);
      out.append(letter(variable));
    } else if (type.kind() == Kind.FUNCTION) {
      printAll(type.params(), out);
      print(type.result(), out.append(" -> "));
    } else {
      out.append(DataTypes.isTuple(type.constructor()) ? "" : type.constructor().name());
      if (!type.arguments().isEmpty()) {
        printAll(type.arguments(), out);
      }
    }
  }

  private void printAll(List<Type> types, StringBuilder out) {
    out.append('(');
    for (int i = 0; i < types.size(); i++) {
      out.append(i == 0 ? "" : ", ");
      if (out.length() > MAX_LENGTH) {
        out.append("...");
        break;
      }
      print(types.get(i), out);
    }
    out.append(')');
  }

  private String letter(TypeVariable variable) {
    int next = letters.size();
    String letter = (char) ('a' + next % 26) + (next < 26 ? "" : Integer.toString(next / 26));
    String earlier = letters.putIfAbsent(variable, letter);
    return earlier == null ? letter : earlier;
  }
}
