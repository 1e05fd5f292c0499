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
import tau.typed.Primitive;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.Kind;
import tau.types.Type;

/** Shorthand for the core code that rewrites write and look for. */
final class Exprs {
  private Exprs() {}

  static Expr constant(Span span, Object value) {
    return new Expr.Const(span, Constants.typeOf(value), value);
  }

  /** A condition as a Bool: a number is true unless it is zero. */
  static Expr isTrue(Expr condition) {
    Kind kind = condition.type().kind();
    return kind == Kind.BOOL
        ? condition
        : Expr.operation(
            Type.BOOL,
            Primitive.NOT_EQUAL,
            condition,
            constant(Span.NONE, Constants.widen(0, kind)));
  }

  static Expr then(Expr first, Expr rest) {
    return new Expr.Sequence(Span.NONE, rest.type(), first, rest);
  }

  static Expr choose(Expr condition, Expr then, Expr otherwise) {
    return new Expr.If(Span.NONE, then.type(), condition, then, otherwise);
  }

  static Expr construct(Type type, Constructor constructor, Expr... fields) {
    return new Expr.Construct(Span.NONE, type, constructor, List.of(fields));
  }

  static Expr newBuffer() {
    return new Expr.Operation(Span.NONE, Type.BUFFER, Primitive.NEW_BUFFER, List.of());
  }

  static Expr addText(Variable buffer, Expr text) {
    return Expr.operation(Type.UNIT, Primitive.ADD_TEXT, Expr.get(buffer), text);
  }

  static Expr contents(Variable buffer) {
    return new Expr.Operation(
        Span.NONE, Type.STRING, Primitive.CONTENTS, List.of(Expr.get(buffer)));
  }

  /** Whether a type has one constructor, with some fields but not too many. */
  static boolean isRecord(Type type, int maxFields) {
    List<Constructor> all = type.constructor().constructors();
    return all.size() == 1 && all.get(0).arity() > 0 && all.get(0).arity() <= maxFields;
  }

  /** Every field of a variable that holds the constructor. */
  static List<Expr> fields(Variable value, Constructor constructor) {
    List<Expr> fields = new ArrayList<>();
    for (Type type : constructor.fieldsIn(value.type())) {
      fields.add(new Expr.Field(Span.NONE, type, Expr.get(value), constructor, fields.size()));
    }
    return fields;
  }

  /** {@code match subject with constructor -> then | _ -> otherwise end} */
  static Expr ifBuiltBy(Constructor constructor, Variable subject, Expr then, Expr otherwise) {
    List<Expr.Case> cases = List.of(new Expr.Case(constructor.tag(), then));
    return new Expr.Switch(Span.NONE, then.type(), Expr.get(subject), cases, otherwise);
  }

  /** The code that a switch runs for a key. */
  static Expr branch(Expr.Switch choice, int key) {
    for (Expr.Case each : choice.cases()) {
      if (each.key() == key) {
        return each.body();
      }
    }
    return Objects.requireNonNull(choice.otherwise());
  }

  static List<Variable> temporaries(String name, List<Type> types) {
    List<Variable> variables = new ArrayList<>();
    for (Type type : types) {
      variables.add(Variable.temporary(name, type));
    }
    return variables;
  }

  static List<Variable> copies(List<Variable> variables) {
    List<Variable> copies = new ArrayList<>();
    for (Variable variable : variables) {
      copies.add(variable.copy(variable.type()));
    }
    return copies;
  }

  static List<Expr> gets(List<Variable> variables) {
    List<Expr> gets = new ArrayList<>();
    for (Variable variable : variables) {
      gets.add(Expr.get(variable));
    }
    return gets;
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

  static <T> List<T> concat(List<T> first, List<T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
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
    for (Constructor constructor : data.constructor().constructors()) {
      if (constructor.arity() == 0) {
        return construct(data, constructor);
      }
    }
    return null;
  }
}
