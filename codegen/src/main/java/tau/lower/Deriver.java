package tau.lower;

import static tau.lower.Terms.choose;
import static tau.lower.Terms.equal;
import static tau.lower.Terms.get;
import static tau.lower.Terms.literal;
import static tau.lower.Terms.operation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.NameSupply;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Function;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TypedPattern;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.DataTypes;
import tau.types.Type;
import tau.util.Lists;

/**
 * Writes equality, order and {@code show} for a data type, with a case for each constructor. A last
 * field is compared in tail position, so a list of any length takes no stack.
 */
final class Deriver {
  private final Monomorphiser monomorphiser;
  private final Map<List<Object>, Symbol> derived = new HashMap<>();

  Deriver(Monomorphiser monomorphiser) {
    this.monomorphiser = monomorphiser;
  }

  /** The function for EQUAL, COMPARE, TOTAL_ORDER or SHOW_INTO at a type. */
  Symbol derive(Primitive primitive, Type type) {
    Symbol symbol = derived.get(List.of(primitive, type));
    if (symbol == null) {
      Function function =
          primitive == Primitive.SHOW_INTO ? show(type) : comparison(primitive, type);
      monomorphiser.define(function);
      symbol = function.symbol();
      derived.put(List.of(primitive, type), symbol);
    }
    return symbol;
  }

  /** {@code | C(a1, a2), C(b1, b2) -> a1 == b1 && a2 == b2 | _, _ -> false}, or its like. */
  private static Function comparison(Primitive primitive, Type type) {
    boolean equality = primitive == Primitive.EQUAL;
    Variable a = Variable.temporary("a", type);
    Variable b = Variable.temporary("b", type);
    List<Term.Case> cases = new ArrayList<>();
    for (Constructor constructor : type.constructor().constructors()) {
      List<Variable> left = Variable.numbered("a", constructor.fieldsIn(type));
      List<Variable> right = Variable.numbered("b", constructor.fieldsIn(type));
      Term body = equality ? allEqual(left, right, 0) : firstDifference(primitive, left, right, 0);
      cases.add(when(List.of(pattern(constructor, left), pattern(constructor, right)), body));
    }
    Term different =
        equality
            ? Term.bool(false)
            : operation(
                Type.INT,
                Primitive.COMPARE,
                operation(Type.INT, Primitive.TAG, get(a)),
                operation(Type.INT, Primitive.TAG, get(b)));
    cases.add(when(List.of(new TypedPattern.Any(), new TypedPattern.Any()), different));
    return function(
        equality ? "equal" : primitive.spelling(), List.of(a, b), List.of(get(a), get(b)), cases);
  }

  private static Term allEqual(List<Variable> left, List<Variable> right, int from) {
    if (left.isEmpty()) {
      return Term.bool(true);
    }
    Term same = equal(get(left.get(from)), get(right.get(from)));
    return from == left.size() - 1
        ? same
        : choose(same, allEqual(left, right, from + 1), Term.bool(false));
  }

  private static Term firstDifference(
      Primitive compare, List<Variable> left, List<Variable> right, int from) {
    if (left.isEmpty()) {
      return literal(0);
    }
    Term compared = operation(Type.INT, compare, get(left.get(from)), get(right.get(from)));
    if (from == left.size() - 1) {
      return compared;
    }
    Variable order = Variable.temporary("order", Type.INT);
    Term rest =
        choose(
            equal(get(order), literal(0)),
            firstDifference(compare, left, right, from + 1),
            get(order));
    return new Term.Let(Span.NONE, Type.INT, order, compared, rest);
  }

  /** {@code | C(a1, a2) -> { addText(out, "C("); showInto(out, a1); addText(out, ", "); ... }} */
  private static Function show(Type type) {
    Variable out = Variable.temporary("out", Type.BUFFER);
    Variable value = Variable.temporary("value", type);
    List<Term.Case> cases = new ArrayList<>();
    for (Constructor constructor : type.constructor().constructors()) {
      String name = DataTypes.isTuple(type.constructor()) ? "" : constructor.name();
      List<Variable> fields = Variable.numbered("a", constructor.fieldsIn(type));
      Term body = add(out, fields.isEmpty() ? name : ")");
      for (int i = fields.size() - 1; i >= 0; i--) {
        Term field = operation(Type.UNIT, Primitive.SHOW_INTO, get(out), get(fields.get(i)));
        body = then(add(out, i == 0 ? name + "(" : ", "), then(field, body));
      }
      cases.add(when(List.of(pattern(constructor, fields)), body));
    }
    return function("show", List.of(out, value), List.of(get(value)), cases);
  }

  private static Term add(Variable out, String text) {
    return operation(Type.UNIT, Primitive.ADD_TEXT, get(out), literal(text));
  }

  private static Term then(Term first, Term rest) {
    return new Term.Sequence(Span.NONE, rest.type(), first, rest);
  }

  private static TypedPattern pattern(Constructor constructor, List<Variable> fields) {
    return new TypedPattern.Con(constructor, Lists.map(fields, TypedPattern.Bind::new));
  }

  private static Term.Case when(List<TypedPattern> patterns, Term body) {
    return new Term.Case(Span.NONE, patterns, null, body);
  }

  private static Function function(
      String name, List<Variable> params, List<Term> subjects, List<Term.Case> cases) {
    Type result = cases.get(0).body().type();
    Symbol symbol = Terms.symbol(NameSupply.instance(name, List.of(subjects.get(0).type())));
    Term body = new Term.Match(Span.NONE, result, Term.Form.MATCH, subjects, cases);
    return new Function(symbol, params, result, body);
  }
}
