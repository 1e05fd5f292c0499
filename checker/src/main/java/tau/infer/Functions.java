package tau.infer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Rejection;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Decl.Clause;
import tau.syntax.Exp;
import tau.syntax.Param;
import tau.syntax.Symbol;
import tau.syntax.TypeExp;
import tau.typed.Function;
import tau.typed.Pattern;
import tau.typed.Term;
import tau.typed.Variable;
import tau.types.Type;
import tau.types.TypeTooLarge;

/** Checks a {@code fun} or an {@code fn}: first its annotations, then each clause as placed. */
final class Functions {
  private final Context context;
  private final Symbol symbol;
  private final List<Clause> clauses;
  private final List<Type> params = new ArrayList<>();
  private final FunctionResult result;

  /**
   * {@code flowingIn} gives the types of parameters that have no annotation, if it is not empty.
   */
  private Functions(Context context, Symbol symbol, List<Clause> clauses, List<Type> flowingIn) {
    this.context = context;
    this.symbol = symbol;
    this.clauses = clauses;
    int arity = clauses.get(0).params().size();
    for (int i = 0; i < arity; i++) {
      Type type = null;
      for (Clause clause : clauses) {
        type = agree(type, clause.params().get(i).annotation());
      }
      params.add(
          type != null ? type : flowingIn.size() == arity ? flowingIn.get(i) : context.fresh());
    }
    Type annotated = null;
    for (Clause clause : clauses) {
      annotated = agree(annotated, clause.result());
    }
    result = new FunctionResult(context, symbol.span(), annotated);
  }

  /** An annotation on one clause holds for all. */
  private @Nullable Type agree(@Nullable Type earlier, @Nullable TypeExp annotation) {
    if (annotation == null) {
      return earlier;
    }
    Type type = context.annotations().read(annotation);
    if (earlier != null) {
      context.unify(earlier, type, new Site(Site.Role.CLAUSE, annotation.span(), symbol.span()));
    }
    return type;
  }

  /** Brings a function into the environment, at one type until its group is generalised. */
  static Functions declare(Context context, Decl.Fun fun) {
    Symbol symbol = fun.name().symbol();
    Functions function = new Functions(context, symbol, fun.clauses(), List.of());
    context
        .environment()
        .define(
            symbol,
            new Meaning.Fun(
                symbol, fun.clauses().get(0).params(), function.params, function.result));
    return function;
  }

  /**
   * Infers functions that call each other, and generalises what they share with nothing outside.
   */
  static List<Function> inferGroup(List<Functions> group) {
    List<Function> inferred = new ArrayList<>();
    try {
      for (Functions function : group) {
        inferred.add(function.infer());
      }
      for (Function function : inferred) {
        Context context = group.get(0).context;
        context.unifier().generalise(function.type(), context.level() - 1);
      }
      return inferred;
    } catch (Rejection | TypeTooLarge error) {
      for (Functions function : group) {
        function.context.environment().define(function.symbol, Meaning.broken());
      }
      throw error;
    }
  }

  static Term lambda(Context context, Exp.Fn fn, Span keyword, List<Type> flowingIn) {
    Symbol symbol = Symbol.function("fn", keyword);
    List<Clause> only = List.of(new Clause(fn.span(), fn.params(), null, fn.body()));
    Function function = new Functions(context, symbol, only, flowingIn).infer();
    Type type = function.type().from(fn.span());
    return new Term.Lambda(fn.span(), type, function.params(), function.body());
  }

  private Function infer() {
    List<Term.Case> cases = new ArrayList<>();
    for (Clause clause : clauses) {
      List<Pattern> patterns = new ArrayList<>();
      for (Param param : clause.params()) {
        patterns.add(Patterns.check(context, param.pattern(), params.get(patterns.size())));
      }
      Term body = new Expressions(context, result, null, false).result(clause.body());
      cases.add(new Term.Case(clause.span(), patterns, null, body));
    }
    result.finish();
    return cases.size() == 1 && allNames(cases.get(0)) ? plain(cases.get(0)) : matching(cases);
  }

  private static boolean allNames(Term.Case clause) {
    for (Pattern pattern : clause.patterns()) {
      if (!(pattern instanceof Pattern.Bind)) {
        return false;
      }
    }
    return true;
  }

  private Function plain(Term.Case clause) {
    List<Variable> variables = new ArrayList<>();
    for (Pattern pattern : clause.patterns()) {
      variables.add(((Pattern.Bind) pattern).variable());
    }
    return new Function(symbol, variables, result.type(), clause.body());
  }

  /** {@code fun f(p) = a; fun f(q) = b} is {@code fun f(x) = match x with p -> a | q -> b end}. */
  private Function matching(List<Term.Case> cases) {
    List<Variable> variables = new ArrayList<>();
    List<Term> subjects = new ArrayList<>();
    for (int i = 0; i < params.size(); i++) {
      String name = "arg" + (i + 1);
      for (Term.Case clause : cases) {
        name =
            clause.patterns().get(i) instanceof Pattern.Bind bind ? bind.variable().name() : name;
      }
      variables.add(Variable.temporary(name, params.get(i)));
      subjects.add(new Term.Get(Span.NONE, variables.get(i)));
    }
    Term body = new Term.Match(symbol.span(), result.type(), Term.Form.CLAUSES, subjects, cases);
    return new Function(symbol, variables, result.type(), body);
  }
}
