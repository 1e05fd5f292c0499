package tau.infer;

import java.util.List;
import tau.source.Span;
import tau.syntax.Param;
import tau.syntax.Symbol;
import tau.typed.Extern;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/** What inference knows of a symbol: its type, and the term that a use of it becomes. */
public sealed interface Meaning {

  /** The type, in which each use replaces the generic variables. */
  Type scheme(Span use);

  Term reference(Span span, Type type);

  default Term call(Span span, Span callee, Type type, List<Term> arguments) {
    return new Term.Call(span, type.result().from(span), reference(callee, type), arguments);
  }

  /** A declaration with an error. What is not certain of its type is the error type. */
  record Faulty(Type type) implements Meaning {
    @Override
    public Type scheme(Span use) {
      return type;
    }

    @Override
    public Term reference(Span span, Type instance) {
      return new Term.Erroneous(span, List.of());
    }
  }

  record Value(Variable variable) implements Meaning {
    @Override
    public Type scheme(Span use) {
      return variable.type();
    }

    @Override
    public Term reference(Span span, Type type) {
      return new Term.Get(span, variable);
    }
  }

  record Fun(Symbol symbol, List<Param> declared, List<Type> params, FunctionResult result)
      implements Meaning {
    @Override
    public Type scheme(Span use) {
      return Type.function(params, result.assume(use));
    }

    @Override
    public Term reference(Span span, Type type) {
      return new Term.FunctionRef(span, type, symbol);
    }
  }

  /**
   * A primitive, a constructor or an extern, whose call has its own kind of term. As a value,
   * {@code sqrt} is {@code fn(x) -> sqrt(x)}.
   */
  sealed interface Direct extends Meaning {
    Term apply(Span span, Type result, List<Term> arguments);

    @Override
    default Term call(Span span, Span callee, Type type, List<Term> arguments) {
      return apply(span, type.result().from(span), arguments);
    }

    @Override
    default Term reference(Span span, Type type) {
      if (type.kind() != Kind.FUNCTION) {
        return apply(span, type.from(span), List.of());
      }
      List<Variable> params = Variable.numbered("x", type.params());
      List<Term> arguments = Lists.map(params, param -> new Term.Get(Span.NONE, param));
      return new Term.Lambda(span, type, params, apply(span, type.result(), arguments));
    }
  }

  record Builtin(Primitive primitive, Type type) implements Direct {
    @Override
    public Type scheme(Span use) {
      return type;
    }

    @Override
    public Term apply(Span span, Type result, List<Term> arguments) {
      return new Term.Operation(span, result, primitive, arguments);
    }
  }

  record Con(Constructor constructor) implements Direct {
    @Override
    public Type scheme(Span use) {
      Type built = constructor.owner().of(constructor.owner().params());
      return constructor.arity() == 0 ? built : Type.function(constructor.fields(), built);
    }

    @Override
    public Term apply(Span span, Type result, List<Term> arguments) {
      return new Term.Construct(span, result, constructor, arguments);
    }
  }

  record Java(Extern method) implements Direct {
    @Override
    public Type scheme(Span use) {
      return method.type();
    }

    @Override
    public Term apply(Span span, Type result, List<Term> arguments) {
      return new Term.External(span, result, method, arguments);
    }
  }
}
