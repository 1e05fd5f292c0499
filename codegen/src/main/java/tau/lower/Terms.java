package tau.lower;

import java.util.List;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Constants;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.Variable;
import tau.types.Type;
import tau.util.Lists;

/** Shorthand for typed code that the compiler writes itself. */
final class Terms {
  private Terms() {}

  static Symbol symbol(String name) {
    return Symbol.function(name, Span.NONE);
  }

  static Term literal(Object value) {
    return new Term.Literal(Span.NONE, Constants.typeOf(value), value);
  }

  static Term get(Variable variable) {
    return new Term.Get(Span.NONE, variable);
  }

  static Term operation(Type type, Primitive primitive, Term... operands) {
    return new Term.Operation(Span.NONE, type, primitive, List.of(operands));
  }

  static Term equal(Term left, Term right) {
    return operation(Type.BOOL, Primitive.EQUAL, left, right);
  }

  static Term choose(Term condition, Term then, Term otherwise) {
    return new Term.If(Span.NONE, then.type(), condition, then, otherwise);
  }

  /** The type of a function that takes these arguments. */
  static Type signature(List<Term> arguments, Type result) {
    return Type.function(Lists.map(arguments, Term::type), result);
  }

  static Term call(Span span, Type result, Symbol function, List<Term> arguments) {
    Term callee = new Term.FunctionRef(span, signature(arguments, result), function);
    return new Term.Call(span, result, callee, arguments);
  }
}
