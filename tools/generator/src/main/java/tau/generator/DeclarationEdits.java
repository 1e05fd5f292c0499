package tau.generator;

import static tau.source.Span.NONE;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.TypeExp;
import tau.types.Type;
import tau.util.Lists;

/** What the shrinker tries with the declaration at one index, and with its uses. */
record DeclarationEdits(List<Decl> program, int index, List<String> arguments, Dialect dialect) {
  /** Changing a type is a last resort with many candidates, so it waits for this few nodes. */
  private static final int NEARLY_DONE = 40;

  private static final List<Type> RESULTS =
      List.of(Type.INT, Type.UNIT, Type.LONG, Type.DOUBLE, Type.BOOL, Type.STRING);

  Stream<Candidate> all() {
    Decl declaration = program.get(index);
    if (declaration instanceof Decl.Fun function) {
      return function(function);
    }
    Stream<List<Decl>> edited = Stream.empty();
    if (declaration instanceof Decl.Operator operator) {
      edited =
          Stream.of(Lists.map(removed(), Edits.bottomUp(exp -> asCall(exp, operator))::rewrite));
    } else if (declaration instanceof Decl.Data data) {
      edited =
          Edits.shorter(data.variants())
              .map(rest -> replaced(new Decl.Data(NONE, data.name(), data.params(), rest)));
    }
    return Stream.concat(Stream.of(removed()), edited).map(this::candidate);
  }

  private Stream<Candidate> function(Decl.Fun function) {
    Stream<List<Decl>> gone =
        Edits.isEntry(function) ? Stream.empty() : Stream.of(removed(), inlined(function));
    Stream<List<Decl>> fewerClauses =
        Edits.shorter(function.clauses())
            .map(rest -> replaced(new Decl.Fun(NONE, function.name(), rest)));
    Stream<Candidate> fewerParams =
        Edits.indices(function.clauses().get(0).params())
            .filter(i -> dialect.has(Feature.FUNCTIONS))
            .map(i -> withoutParam(function, i));
    return Edits.concat(
        Stream.concat(gone, fewerClauses).map(this::candidate),
        fewerParams,
        retyped(function).map(this::candidate));
  }

  private Candidate candidate(List<Decl> declarations) {
    return new Candidate(declarations, arguments);
  }

  private List<Decl> removed() {
    return Edits.without(program, index);
  }

  private List<Decl> replaced(Decl declaration) {
    return Edits.spliced(program, index, List.of(declaration));
  }

  private static Exp asCall(Exp exp, Decl.Operator operator) {
    String symbol = operator.symbol().text();
    boolean used =
        (exp instanceof Exp.Binary binary && binary.operator().text().equals(symbol))
            || (exp instanceof Exp.Unary unary && unary.operator().text().equals(symbol));
    return used
        ? Synthetic.call(Synthetic.use(operator.function().text()), Edits.parts(exp, 1))
        : exp;
  }

  /** Each call becomes the body, under a {@code let} for each parameter. */
  private List<Decl> inlined(Decl.Fun function) {
    Decl.Clause clause = function.clauses().get(0);
    return changeCalls(
        removed(),
        function,
        call -> {
          Exp body = clause.body();
          for (int i = call.arguments().size() - 1; i >= 0; i--) {
            body = new Exp.Let(NONE, clause.params().get(i), call.arguments().get(i), body);
          }
          return body;
        });
  }

  private Candidate withoutParam(Decl.Fun function, int param) {
    UnaryOperator<Decl.Clause> narrowed =
        each ->
            new Decl.Clause(NONE, Edits.without(each.params(), param), each.result(), each.body());
    Function<Exp.Call, Exp> shortened =
        call -> Synthetic.call(call.callee(), Edits.without(call.arguments(), param));
    return new Candidate(
        changeCalls(replaced(Edits.mapClauses(function, narrowed)), function, shortened),
        Edits.isEntry(function) ? Edits.without(arguments, param) : arguments);
  }

  private static List<Decl> changeCalls(
      List<Decl> declarations, Decl.Fun function, Function<Exp.Call, Exp> change) {
    UnaryOperator<Exp> ifCall =
        exp -> exp instanceof Exp.Call call && calls(call, function) ? change.apply(call) : exp;
    return Lists.map(declarations, Edits.bottomUp(ifCall)::rewrite);
  }

  private static boolean calls(Exp.Call call, Decl.Fun function) {
    return Edits.isUseOf(function.name(), call.callee())
        && call.arguments().size() == function.clauses().get(0).params().size();
  }

  /** The body becomes one of its parts, and the result type changes to suit. */
  private Stream<List<Decl>> retyped(Decl.Fun function) {
    Types types = new Types(new Dice(0), dialect);
    Decl.Clause clause = function.clauses().get(0);
    if (clause.result() == null || Edits.expressions(program).size() > NEARLY_DONE) {
      return Stream.empty();
    }
    List<TypeExp> results = RESULTS.stream().filter(types::allows).map(types::write).toList();
    return Stream.concat(Stream.of(Synthetic.literal(0)), Edits.parts(clause.body(), 2).stream())
        .flatMap(
            body ->
                results.stream().map(type -> new Decl.Clause(NONE, clause.params(), type, body)))
        .map(only -> replaced(new Decl.Fun(NONE, function.name(), List.of(only))));
  }
}
