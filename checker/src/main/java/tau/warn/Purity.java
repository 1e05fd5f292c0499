package tau.warn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.prelude.Prelude;
import tau.syntax.Symbol;
import tau.typed.Effect;
import tau.typed.Function;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TermWalker;
import tau.typed.TypedProgram;
import tau.typed.Variable;
import tau.types.Constructor;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * Finds whether computing a term can do anything but give its value. It looks at all the code that
 * the term can reach, each function once, and answers no when in doubt.
 */
final class Purity {
  private final Map<Symbol, Function> functions;
  private final Prelude prelude;
  private final Map<Symbol, Summary> summaries = new HashMap<>();
  private final Set<Symbol> started = new HashSet<>();

  /** {@code functions} gains the program's top-level ones, and may gain local ones later. */
  Purity(TypedProgram program, Map<Symbol, Function> functions, Prelude prelude) {
    this.functions = functions;
    this.prelude = prelude;
    for (Function function : program.allFunctions()) {
      functions.put(function.symbol(), function);
    }
  }

  boolean isPure(Term term) {
    if (term instanceof Term.FunctionRef || term instanceof Term.Lambda) {
      return true;
    }
    Summary own = new Summary();
    own.walk(term);
    addCallees(own);
    return !own.hasEffect && !own.jumps && !(own.callsValue && own.readsFunction);
  }

  private void addCallees(Summary caller) {
    for (Symbol symbol : caller.mentioned) {
      Summary callee = summary(symbol);
      caller.hasEffect |= callee == null || callee.hasEffect;
      caller.callsValue |= callee != null && callee.callsValue;
      caller.readsFunction |= callee != null && callee.readsFunction;
    }
  }

  /** Null for a function that is unknown, or is still being read because of mutual recursion. */
  private @Nullable Summary summary(Symbol symbol) {
    Function function = functions.getOrDefault(symbol, prelude.function(symbol));
    if (function != null && started.add(symbol)) {
      Summary summary = new Summary();
      summary.walk(function);
      addCallees(summary);
      summaries.put(symbol, summary);
    }
    return summaries.get(symbol);
  }

  /** What a piece of code may do. */
  private static final class Summary extends TermWalker {
    final Set<Symbol> mentioned = new LinkedHashSet<>();
    boolean hasEffect;
    boolean jumps;

    /** Whether it calls a function value, such as a parameter. */
    boolean callsValue;

    /** Whether it reads a variable from outside that may hold a function, whose code is unknown. */
    boolean readsFunction;

    /** Its own variables and functions. */
    private final Set<Object> bound = new HashSet<>();

    @Override
    protected void bind(Variable variable) {
      bound.add(variable);
    }

    @Override
    public void walk(Function function) {
      bound.add(function.symbol());
      super.walk(function);
    }

    @Override
    public void walk(Term term) {
      if (term instanceof Term.Operation operation) {
        hasEffect |= hasEffect(operation);
      } else if (term instanceof Term.Assign assign) {
        hasEffect |= !bound.contains(assign.variable());
      } else if (term instanceof Term.Get get && !bound.contains(get.variable())) {
        readsFunction |= mayHoldFunction(get.type(), new HashSet<>());
      } else if (term instanceof Term.FunctionRef name && !bound.contains(name.function())) {
        mentioned.add(name.function());
      } else if (term instanceof Term.Call call) {
        callsValue |= !(call.callee() instanceof Term.FunctionRef);
      }
      hasEffect |= term instanceof Term.External || term.type().isError();
      jumps |=
          term instanceof Term.Return
              || term instanceof Term.Break
              || term instanceof Term.Continue;
      if (!hasEffect) {
        super.walk(term);
      }
    }

    /** The prelude writes only to what it has just made, and fails only on a wrong argument. */
    private static boolean hasEffect(Term.Operation operation) {
      Primitive primitive = operation.primitive();
      return primitive.effects().contains(Effect.TALKS)
          || (operation.span().isUsers()
              && (primitive.stops() || primitive.effects().contains(Effect.WRITES)));
    }

    private static boolean mayHoldFunction(Type type, Set<Object> seen) {
      if (type.kind() == Kind.FUNCTION) {
        return true;
      }
      List<Type> parts = new ArrayList<>(type.arguments());
      if (seen.add(type.constructor())) {
        parts.addAll(Lists.flatMap(type.constructor().constructors(), Constructor::fields));
      }
      return Lists.any(parts, part -> mayHoldFunction(part, seen));
    }
  }
}
