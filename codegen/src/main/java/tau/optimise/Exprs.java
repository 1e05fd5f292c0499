package tau.optimise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.source.Span;
import tau.typed.Constants;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.Type;
import tau.util.Lists;

/** Shorthand for the core code that rewrites write and look for. */
final class Exprs {
  private Exprs() {}

  static Expr constant(Span span, Object value) {
    return new Expr.Const(span, Constants.typeOf(value), value);
  }

  static Expr choose(Expr condition, Expr then, Expr otherwise) {
    return new Expr.If(Span.NONE, then.type(), condition, then, otherwise);
  }

  /** Every field of a variable that holds the constructor. */
  static List<Expr> fields(Variable value, Constructor constructor) {
    List<Expr> fields = new ArrayList<>();
    for (Type type : constructor.fieldsIn(value.type())) {
      fields.add(new Expr.Field(Span.NONE, type, Expr.get(value), constructor, fields.size()));
    }
    return fields;
  }

  /** The code that a switch runs for a key. */
  static Expr branch(Expr.Switch choice, int key) {
    Expr.Case found = Lists.find(choice.cases(), each -> each.key() == key);
    return found != null ? found.body() : Objects.requireNonNull(choice.otherwise());
  }

  static List<Variable> temporaries(String name, List<Type> types) {
    return Lists.map(types, type -> Variable.temporary(name, type));
  }

  static List<Variable> copies(List<Variable> variables) {
    return Lists.map(variables, variable -> variable.copy(variable.type()));
  }

  /** A set of nodes, in which two that look alike are still two. */
  static Set<Expr> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }

  /** A copy of a list, with any number of items in place of the one at an index. */
  static <T> List<T> splice(List<T> list, int index, List<T> items) {
    List<T> copy = new ArrayList<>(list);
    copy.remove(index);
    copy.addAll(index, items);
    return copy;
  }

  /** A value of a type that costs nothing to make, to stand until the real one is known. */
  static @Nullable Expr placeholder(Type type) {
    return switch (type.kind()) {
      case INT, LONG, DOUBLE, NUM -> constant(Span.NONE, Constants.widen(0, type.kind()));
      case BOOL -> constant(Span.NONE, false);
      case CHAR -> constant(Span.NONE, ' ');
      case STRING -> constant(Span.NONE, "");
      case DATA -> withoutFields(type);
      default -> null;
    };
  }

  private static @Nullable Expr withoutFields(Type data) {
    Constructor found = Lists.find(data.constructor().constructors(), each -> each.arity() == 0);
    return found == null ? null : new Expr.Construct(Span.NONE, data, found, List.of());
  }
}
