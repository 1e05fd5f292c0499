package tau.infer;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Span;
import tau.source.Wording;
import tau.typed.Constants;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TypedPattern;
import tau.typed.Variable;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * Rejects Int arithmetic that only a literal made so. In {@code fun rate(a, b) = a / b * 100.0} the
 * parameters are Doubles, but a test {@code b == 0} above it makes them Ints, and the quotient is
 * then cut off before it is widened.
 *
 * <p>Each Int literal has a type object of its own, which the variables solved to it share. Ints
 * that unify join one set. A set whose root is still a literal's type has met no other Int.
 */
final class InferredInts {
  private static final Set<Primitive> ARITHMETIC =
      EnumSet.of(
          Primitive.ADD,
          Primitive.SUBTRACT,
          Primitive.MULTIPLY,
          Primitive.DIVIDE,
          Primitive.REMAINDER,
          Primitive.NEGATE,
          Primitive.ABS);

  private final DiagnosticLog log;

  /** The parent of each literal's type in its set, which is itself for a root. */
  private final IdentityHashMap<Type, Type> parents = new IdentityHashMap<>();

  private final Map<Variable, Term> values = new HashMap<>();
  private final List<Term.Operation> conversions = new ArrayList<>();

  InferredInts(DiagnosticLog log) {
    this.log = log;
  }

  /** The type of a literal. */
  Type literal(Object value, Span span) {
    Type type = Constants.typeOf(value).from(span);
    if (type.kind() == Kind.INT) {
      parents.put(type, type);
    }
    return type;
  }

  void unified(Type one, Type other) {
    if (one.kind() == Kind.INT && parents.replace(root(one), root(other)) == null) {
      parents.replace(root(other), root(one));
    }
  }

  /** A variable that is given a constant is an Int in its own right. */
  void bound(TypedPattern pattern, Term value) {
    if (pattern instanceof TypedPattern.Bind bind) {
      values.put(bind.variable(), value);
      if (parents.containsKey(root(value.type())) && !readsVariable(value)) {
        unified(value.type(), Type.INT);
      }
    }
  }

  Term converted(Term.Operation conversion) {
    conversions.add(conversion);
    return conversion;
  }

  /** A mark for {@link #check}. */
  int mark() {
    return conversions.size();
  }

  /** Checks the conversions since a mark, in a function with these parameters and clauses. */
  void check(int mark, List<Integer> unannotated, List<Term.Case> clauses) {
    Set<Variable> seen = new HashSet<>();
    for (Term.Operation conversion : conversions.subList(mark, conversions.size())) {
      Term value = conversion.operands().get(0);
      Term.Operation product =
          parents.containsKey(root(value.type())) && Kind.INT.widensTo(conversion.type().kind())
              ? productIn(value, seen)
              : null;
      if (product == null) {
        continue;
      }
      Map<String, Variable> params = new LinkedHashMap<>();
      for (Term.Case clause : clauses) {
        List<TypedPattern> patterns = Lists.map(unannotated, clause.patterns()::get);
        for (Variable param : Lists.flatMap(patterns, TypedPattern::variables)) {
          if (inOneSet(param.type(), product.type())) {
            params.putIfAbsent(param.name(), param);
          }
        }
      }
      if (!params.isEmpty()) {
        log.add(error(product, conversion.type(), params));
        unified(product.type(), Type.INT);
      }
    }
  }

  /** A product or a quotient of two variable values, from which a term's value is computed. */
  private Term.@Nullable Operation productIn(Term term, Set<Variable> seen) {
    if (term instanceof Term.Get get && values.containsKey(get.variable())) {
      return seen.add(get.variable()) ? productIn(values.get(get.variable()), seen) : null;
    }
    if (term instanceof Term.Operation operation
        && (operation.primitive() == Primitive.MULTIPLY
            || operation.primitive() == Primitive.DIVIDE)
        && readsVariable(operation.operands().get(0))
        && readsVariable(operation.operands().get(1))) {
      return operation;
    }
    // A remainder by a constant, as in a hash, is plainly meant to be whole and small.
    if (term instanceof Term.Operation operation
        && operation.primitive() == Primitive.REMAINDER
        && !readsVariable(operation.operands().get(1))) {
      return null;
    }
    for (Term source : sources(term)) {
      Term.Operation product =
          inOneSet(source.type(), term.type()) ? productIn(source, seen) : null;
      if (product != null) {
        return product;
      }
    }
    return null;
  }

  private static boolean readsVariable(Term term) {
    return term instanceof Term.Get || Lists.any(sources(term), InferredInts::readsVariable);
  }

  /** The parts whose values go into the value of a term. */
  private static List<Term> sources(Term term) {

    if (term instanceof Term.Operation operation && ARITHMETIC.contains(operation.primitive())) {
      return operation.operands();
    } else if (term instanceof Term.Call call) {
      return call.arguments();
    } else if (term instanceof Term.If branch) {
      return List.of(branch.then(), branch.otherwise());
    } else if (term instanceof Term.Match match) {
      return Lists.map(match.cases(), Term.Case::body);
    }
    Term rest = Term.restOfBlock(term);
    return rest == null ? List.of() : List.of(rest);
  }

  @SuppressWarnings("ReferenceEquality") // All Ints are equal; the sets are of objects.
  private Type root(Type type) {
    Type root = type.resolved();
    for (Type parent = parents.get(root);
        parent != null && parent != root;
        parent = parents.get(root)) {
      root = parents.getOrDefault(parent, parent);
      parents.put(type.resolved(), root);
    }
    return root;
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean inOneSet(Type one, Type other) {
    return root(one) == root(other);
  }

  private static Diagnostic error(
      Term.Operation product, Type wider, Map<String, Variable> params) {
    boolean quotient = product.primitive() == Primitive.DIVIDE;
    List<String> names = params.keySet().stream().map(name -> "`" + name + "`").toList();
    String made = Wording.list(names, "and") + (names.size() == 1 ? " an Int" : " Ints");
    String message =
        "this "
            + (quotient ? "quotient" : "product")
            + " is computed as an Int, and only then widened to "
            + wider;
    return Diagnostic.error(product.span(), message)
        .label(product.span(), quotient ? "this drops the remainder" : "this wraps at 32 bits")
        .label(params.values().iterator().next().type().origin(), "only this literal makes " + made)
        .hint(
            "annotate `"
                + annotated(params, wider)
                + "` to compute in "
                + wider
                + ", or `"
                + annotated(params, Type.INT)
                + "` to keep it in Int");
  }

  private static String annotated(Map<String, Variable> params, Type type) {
    return Lists.join(", ", params.keySet(), name -> name + ": " + type);
  }
}
