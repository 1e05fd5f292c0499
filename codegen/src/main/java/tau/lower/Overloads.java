package tau.lower;

import java.util.List;
import tau.prelude.Prelude;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Constants;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.Term.Operation;
import tau.typed.Variable;
import tau.types.DataTypes;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * Picks the code for a primitive that takes many types, once they are known. On scalars it stays;
 * on other types it becomes a call of a function from the prelude, or of a derived one.
 */
final class Overloads {
  private final Prelude prelude;
  private final Monomorphiser monomorphiser;
  private final Deriver deriver;

  Overloads(Prelude prelude, Monomorphiser monomorphiser) {
    this.prelude = prelude;
    this.monomorphiser = monomorphiser;
    this.deriver = new Deriver(monomorphiser);
  }

  Term resolve(Operation node) {
    if (node.operands().isEmpty()) {
      return node;
    }
    Term last = Lists.last(node.operands());
    Kind kind = last.type().kind();
    return switch (node.primitive()) {
      case CONVERT -> convert(node, last);
      case IS_TRUE ->
          kind == Kind.BOOL
              ? last
              : with(node, Primitive.NOT_EQUAL, last, Terms.literal(Constants.widen(0, kind)));
      case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL ->
          kind.isScalar() ? node : comparison(node, last.type());
      case COMPARE, TOTAL_ORDER -> compare(node, last.type());
      case APPEND -> kind == Kind.STRING ? node : call(node, "list", "appendLists");
      case LENGTH -> kind == Kind.DATA ? call(node, "list", "listLength") : node;
      case SHOW -> show(node.span(), last);
      case PRINT, WRITE ->
          kind.isScalar() ? node : with(node, node.primitive(), show(node.span(), last));
      case PRINT_ERROR -> with(node, node.primitive(), show(node.span(), last));
      case SHOW_INTO -> showInto(node, last);
      default -> node;
    };
  }

  private static Term convert(Operation node, Term operand) {
    Kind from = operand.type().kind();
    Kind to = node.type().kind();
    if (operand instanceof Term.Literal literal && from.widensTo(to)) {
      return new Term.Literal(node.span(), node.type(), Constants.widen(literal.value(), to));
    }
    return from == to ? operand : node;
  }

  /** {@code a < b} is {@code compare(a, b) == -1}, and so on. Unordered values give 2. */
  private Term comparison(Operation node, Type type) {
    if (type.constructor().isEnumeration()) {
      return onTags(node);
    }
    Primitive primitive = node.primitive();
    if (type.kind() == Kind.DATA
        && (primitive == Primitive.EQUAL || primitive == Primitive.NOT_EQUAL)) {
      Term equal = call(node, deriver.derive(Primitive.EQUAL, type));
      return primitive == Primitive.EQUAL ? equal : with(node, Primitive.NOT, equal);
    }
    Term order =
        compare(new Operation(node.span(), Type.INT, Primitive.COMPARE, node.operands()), type);
    if (primitive == Primitive.GREATER_EQUAL) {
      Variable saved = Variable.temporary("order", Type.INT);
      Term same = Terms.equal(Terms.get(saved), Terms.literal(0));
      Term greater = Terms.equal(Terms.get(saved), Terms.literal(1));
      return new Term.Let(
          node.span(), Type.BOOL, saved, order, Terms.choose(same, Term.bool(true), greater));
    }
    return primitive == Primitive.GREATER
        ? with(node, Primitive.EQUAL, order, Terms.literal(1))
        : with(node, primitive, order, Terms.literal(0));
  }

  /** The two orders differ only on Doubles, and on what may hold one. */
  private Term compare(Operation node, Type type) {
    String order = node.primitive().spelling();
    Operation plain = new Operation(node.span(), Type.INT, Primitive.COMPARE, node.operands());
    return switch (type.kind()) {
      case DOUBLE -> call(node, "compare", order + "Doubles");
      case UNIT -> call(node, "compare", "compareUnits");
      case ARRAY -> call(node, "compare", order + "Arrays");
      case DATA ->
          type.constructor().isEnumeration()
              ? onTags(plain)
              : call(node, deriver.derive(node.primitive(), type));
      default -> plain;
    };
  }

  private static Term onTags(Operation node) {
    Term left = Terms.operation(Type.INT, Primitive.TAG, node.operands().get(0));
    Term right = Terms.operation(Type.INT, Primitive.TAG, node.operands().get(1));
    return with(node, node.primitive(), left, right);
  }

  private Term show(Span span, Term value) {
    Operation show = new Operation(span, Type.STRING, Primitive.SHOW, List.of(value));
    if (value.type().kind() == Kind.STRING) {
      return value;
    }
    return value.type().kind().isScalar() ? show : call(show, "show", "showValue");
  }

  private Term showInto(Operation node, Term value) {
    Type type = value.type();
    Kind kind = type.kind();
    if (kind.isScalar()) {
      Primitive asText =
          kind == Kind.CHAR || kind == Kind.STRING ? Primitive.QUOTE : Primitive.SHOW;
      Term text = Terms.operation(Type.STRING, asText, value);
      return with(node, Primitive.ADD_TEXT, node.operands().get(0), text);
    }
    if (type.constructor().isOpaque()) {
      return call(node, "map", "showMap");
    }
    if (type.constructor() == DataTypes.LIST) {
      return call(node, "show", "showList");
    }
    return switch (kind) {
      case UNIT -> call(node, "show", "showUnit");
      case ARRAY -> call(node, "show", "showArray");
      case FUNCTION -> call(node, "show", "showFunction");
      default -> call(node, deriver.derive(Primitive.SHOW_INTO, type));
    };
  }

  private static Term with(Operation node, Primitive primitive, Term... operands) {
    return new Operation(node.span(), node.type(), primitive, List.of(operands));
  }

  private Term call(Operation node, String module, String name) {
    return call(node, prelude.function(module, name).symbol());
  }

  private Term call(Operation node, Symbol function) {
    Symbol copy = monomorphiser.instance(function, Terms.signature(node.operands(), node.type()));
    return Terms.call(node.span(), node.type(), copy, node.operands());
  }
}
