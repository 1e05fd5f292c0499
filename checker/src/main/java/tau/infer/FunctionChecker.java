package tau.infer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Decl.Clause;
import tau.syntax.Exp;
import tau.syntax.Param;
import tau.syntax.Symbol;
import tau.syntax.TypeExp;
import tau.typed.Function;
import tau.typed.Term;
import tau.typed.TypedPattern;
import tau.typed.Variable;
import tau.types.Substitution;
import tau.types.Type;
import tau.types.TypeTooLarge;
import tau.util.Lists;

/** Checks a {@code fun} or an {@code fn}: first its annotations, then each clause as placed. */
final class FunctionChecker {
  private final TypingContext context;
  private final Symbol symbol;
  private final List<Clause> clauses;
  private final List<Type> params = new ArrayList<>();
  private final FunctionResult result;

  /** The places of the parameters of whose types nothing is known at first. */
  private final List<Integer> unknown = new ArrayList<>();

  /** What callers see if the body has an error: the annotations, and else the error type. */
  private final Type signature;

  /**
   * {@code flowingIn} gives the types of parameters that have no annotation, if it is not empty.
   */
  private FunctionChecker(
      TypingContext context, Symbol symbol, List<Clause> clauses, List<Type> flowingIn) {
    this.context = context;
    this.symbol = symbol;
    this.clauses = clauses;
    int arity = clauses.get(0).params().size();
    List<Type> written = new ArrayList<>();
    for (int i = 0; i < arity; i++) {
      Type type = null;
      for (Clause clause : clauses) {
        type = agree(type, clause.params().get(i).annotation());
      }
      params.add(
          type != null ? type : flowingIn.size() == arity ? flowingIn.get(i) : context.fresh());
      written.add(ifCertain(type));
      if (type == null && !params.get(i).kind().isNumber()) {
        unknown.add(i);
      }
    }
    Type annotated = null;
    for (Clause clause : clauses) {
      annotated = agree(annotated, clause.result());
    }
    result = new FunctionResult(context, symbol.span(), annotated);
    signature = Type.function(written, ifCertain(annotated));
  }

  private static Type ifCertain(@Nullable Type annotation) {
    return annotation != null && Substitution.variablesOf(annotation).isEmpty()
        ? annotation
        : Type.ERROR;
  }

  /** An annotation on one clause holds for all. */
  private @Nullable Type agree(@Nullable Type earlier, @Nullable TypeExp annotation) {
    if (annotation == null) {
      return earlier;
    }
    Type type = context.annotations().read(annotation);
    if (earlier != null) {
      context.unify(
          earlier, type, new CheckSite(CheckSite.Role.CLAUSE, annotation.span(), symbol.span()));
    }
    return type;
  }

  /** Brings a function into the environment, at one type until its group is generalised. */
  static FunctionChecker declare(TypingContext context, Decl.Fun fun) {
    Symbol symbol = fun.name().symbol();
    FunctionChecker function = new FunctionChecker(context, symbol, fun.clauses(), List.of());
    Meaning meaning =
        new Meaning.Fun(symbol, fun.clauses().get(0).params(), function.params, function.result);
    if (context.log().isDamaged(fun.name().span())) {
      meaning = new Meaning.Faulty(Type.ERROR);
    } else if (context.log().isDamaged(fun.span())) {
      meaning = new Meaning.Faulty(function.signature);
    }
    context.environment().define(symbol, meaning);
    return function;
  }

  private void markFaulty() {
    if (context.environment().meaning(symbol) instanceof Meaning.Fun) {
      context.environment().define(symbol, new Meaning.Faulty(signature));
    }
  }

  /** Infers functions that call each other, and then generalises their types. */
  static List<Function> inferGroup(List<FunctionChecker> group) {
    List<Function> inferred = new ArrayList<>();
    TypingContext context = group.get(0).context;
    try {
      for (FunctionChecker function : group) {
        int errors = context.log().errorCount();
        inferred.add(function.infer());
        if (context.log().errorCount() > errors) {
          function.markFaulty();
        }
      }
      for (Function function : inferred) {
        context.unifier().generalise(function.type(), context.level() - 1);
      }
      return inferred;
    } catch (TypeTooLarge error) {
      group.forEach(FunctionChecker::markFaulty);
      throw error;
    }
  }

  static Term lambda(TypingContext context, Exp.Fn fn, Span keyword, List<Type> flowingIn) {
    Symbol symbol = Symbol.function("fn", keyword);
    List<Clause> only = List.of(new Clause(fn.span(), fn.params(), null, fn.body()));
    Function function = new FunctionChecker(context, symbol, only, flowingIn).infer();
    Type type = function.type().from(fn.span());
    return new Term.Lambda(fn.span(), type, function.params(), function.body());
  }

  private Function infer() {
    int conversions = context.ints().mark();
    List<PatternChecker> columns = Lists.map(params, param -> new PatternChecker(context, param));
    List<Term.Case> cases = new ArrayList<>();
    for (Clause clause : clauses) {
      List<TypedPattern> patterns = new ArrayList<>();
      for (Param param : clause.params()) {
        patterns.add(columns.get(patterns.size()).check(param.pattern()));
      }
      Term body = new ExpChecker(context, result, null, false).result(clause.body());
      cases.add(new Term.Case(clause.span(), patterns, null, body));
    }
    result.finish();
    context.ints().check(conversions, unknown, cases);
    List<TypedPattern> patterns = cases.get(0).patterns();
    if (cases.size() > 1 || !Lists.all(patterns, each -> each instanceof TypedPattern.Bind)) {
      return matching(cases);
    }
    List<Variable> variables = Lists.flatMap(patterns, TypedPattern::variables);
    return new Function(symbol, variables, result.type(), cases.get(0).body());
  }

  /** {@code fun f(p) = a; fun f(q) = b} is {@code fun f(x) = match x with p -> a | q -> b end}. */
  private Function matching(List<Term.Case> cases) {
    List<Variable> variables = new ArrayList<>();
    List<Term> subjects = new ArrayList<>();
    for (int i = 0; i < params.size(); i++) {
      String name = "arg" + (i + 1);
      for (Term.Case clause : cases) {
        name =
            clause.patterns().get(i) instanceof TypedPattern.Bind bind
                ? bind.variable().name()
                : name;
      }
      variables.add(Variable.temporary(name, params.get(i)));
      subjects.add(new Term.Get(Span.NONE, variables.get(i)));
    }
    Term body = new Term.Match(symbol.span(), result.type(), Term.Form.CLAUSES, subjects, cases);
    return new Function(symbol, variables, result.type(), body);
  }
}
