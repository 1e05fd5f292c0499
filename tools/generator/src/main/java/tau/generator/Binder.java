package tau.generator;

import static tau.source.Span.NONE;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import tau.generator.Binding.Role;
import tau.syntax.Param;
import tau.syntax.Pattern;
import tau.syntax.Unit;
import tau.types.Constructor;
import tau.types.DataTypes;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/** Writes patterns that bind together, as a parameter list does, so that no name comes twice. */
final class Binder {
  private final List<Binding> bindings = new ArrayList<>();
  private Context context;

  Binder(Context context) {
    this.context = context;
  }

  /** The scope with all that was bound so far. */
  Context context() {
    return context;
  }

  List<Binding> bindings() {
    return bindings;
  }

  String name(Type type) {
    String name = RandomNames.uncapitalised(context, Lists.map(bindings, Binding::name));
    Binding binding = new Binding(name, Role.CONSTANT, type);
    bindings.add(binding);
    context = context.bind(binding);
    return name;
  }

  /** A name that nothing will hide. */
  String reservedName(Type type) {
    String name = name(type);
    context = context.reserve(name);
    return name;
  }

  /** A pattern that always matches. */
  Param param(Type type, boolean annotated) {
    Pattern pattern =
        context.has(Extra.CLAUSES) ? pattern(certain(type), type) : Synthetic.binder(name(type));
    return new Param(pattern, annotated ? context.types().annotation(type) : null);
  }

  List<Param> params(List<Type> types, boolean annotated) {
    return Lists.map(types, type -> param(type, annotated));
  }

  private Shape certain(Type type) {
    List<Constructor> constructors = type.constructor().constructors();
    if (constructors.size() != 1 || context.dice().oneIn(2)) {
      return Shape.ANY;
    }
    Constructor only = constructors.get(0);
    return new Shape(only, Lists.map(only.fieldsIn(type), this::certain));
  }

  Pattern pattern(Shape shape, Type type) {
    Object head = shape.head();
    if (head == null) {
      return anything(type);
    }
    if (!(head instanceof Constructor constructor)) {
      return new Pattern.Literal(NONE, head instanceof Long whole ? integer(whole, type) : head);
    }
    List<Type> types = constructor.fieldsIn(type);
    List<Pattern> fields = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      fields.add(pattern(shape.parts().get(i), types.get(i)));
    }
    return constructed(constructor, fields);
  }

  private Pattern anything(Type type) {
    if (type.kind() == Kind.UNKNOWN || !context.dice().oneIn(5)) {
      return Synthetic.binder(name(type));
    }
    return type.equals(Type.UNIT) && context.has(Extra.CLAUSES)
        ? new Pattern.Literal(NONE, Unit.VALUE)
        : new Pattern.Wildcard(NONE);
  }

  /** A literal of the subject's type, or an Int that widens to it. */
  private Object integer(long value, Type type) {
    if (type.equals(Type.INT) || (value == (int) value && context.dice().oneIn(2))) {
      return (int) value;
    }
    return type.equals(Type.NUM) ? BigDecimal.valueOf(value) : Long.valueOf(value);
  }

  Pattern constructed(Constructor constructor, List<Pattern> fields) {
    if (constructor == DataTypes.NIL) {
      return new Pattern.ListOf(NONE, fields);
    }
    if (constructor == DataTypes.CONS) {
      if (fields.get(1) instanceof Pattern.ListOf rest && !context.dice().oneIn(4)) {
        return new Pattern.ListOf(NONE, Lists.concat(fields.subList(0, 1), rest.items()));
      }
      return new Pattern.Cons(NONE, fields.get(0), fields.get(1));
    }
    if (DataTypes.isTuple(constructor.owner())) {
      return new Pattern.Tuple(NONE, fields);
    }
    return fields.isEmpty()
        ? Synthetic.binder(constructor.name())
        : new Pattern.Con(NONE, Synthetic.name(constructor.name()), fields);
  }
}
