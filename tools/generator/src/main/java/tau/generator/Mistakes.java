package tau.generator;

import static tau.generator.Trees.literal;
import static tau.source.Span.NONE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tau.parser.Parser;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Rewriter;

/**
 * Puts one mistake into a valid program: an edit of one expression that breaks one of the rules of
 * names, types, assignment, jumps or matches. An edit that turns out to be harmless, or to cause
 * more than one error, is dropped for the next.
 */
public final class Mistakes {
  private static final int TRIES_OF_EACH = 6;

  private final List<Decl> program;
  private final List<Exp> expressions;
  private final Dialect dialect;
  private final Dice dice;

  private record Edit(Exp site, Exp replacement) {}

  private Mistakes(Sample valid, Dialect dialect, Dice dice) {
    this.program = Parser.parse(valid.source()).declarations();
    this.expressions = Edits.expressions(program);
    this.dialect = dialect;
    this.dice = dice;
  }

  /** Empty before lab 3, which is the first to ask for errors, or if no edit was a mistake. */
  public static Optional<Sample> plant(Sample valid, Dialect dialect, long seed) {
    return dialect.has(Feature.FUNCTIONS)
        ? new Mistakes(valid, dialect, new Dice(seed)).plant()
        : Optional.empty();
  }

  /** The kind is chosen first, so that a rule with few places is tried as often as any. */
  private Optional<Sample> plant() {
    for (List<Edit> kind : dice.shuffled(kinds())) {
      for (Edit edit : dice.shuffled(kind).subList(0, Math.min(TRIES_OF_EACH, kind.size()))) {
        Optional<Sample> faulty = Oracle.faulty(Generator.print(apply(edit)), dialect);
        if (faulty.isPresent()) {
          return faulty;
        }
      }
    }
    return Optional.empty();
  }

  private List<List<Edit>> kinds() {
    List<List<Edit>> kinds = new ArrayList<>(List.of(wrongNames(), wrongCounts()));
    if (dialect.has(Feature.BOOL)) {
      kinds.addAll(wrongTypes());
    }
    if (dialect.has(Feature.JUMP)) {
      kinds.addAll(List.of(assignments(), assignments(), strayJumps(), missingElses()));
    }
    if (dialect.has(Feature.MATCH)) {
      kinds.add(wrongCases());
    }
    return kinds;
  }

  /** Another of the program's variables, which may be out of scope here, or a name unheard of. */
  private List<Edit> wrongNames() {
    List<Exp.Var> variables = variables();
    return variables.stream()
        .map(
            use ->
                new Edit(
                    use, Trees.use(dice.oneIn(6) ? "unknown" : dice.pick(variables).name().text())))
        .toList();
  }

  private List<Edit> wrongCounts() {
    return all(Exp.Call.class)
        .map(
            call -> {
              List<Exp> arguments = new ArrayList<>(call.arguments());
              if (arguments.isEmpty() || dice.oneIn(2)) {
                arguments.add(literal(1));
              } else {
                arguments.remove(0);
              }
              return new Edit(call, Trees.call(call.callee(), arguments));
            })
        .toList();
  }

  /**
   * A constant, often a wider number, where another type belongs. Each construct checks its parts
   * with code of its own, and so is a kind of its own; so are the bodies of functions.
   */
  private List<List<Edit>> wrongTypes() {
    List<Exp> constants = ExpressionEdits.constants(dialect).toList();
    Map<Class<?>, List<Exp>> parts = new LinkedHashMap<>();
    for (Exp whole : expressions) {
      parts
          .computeIfAbsent(whole.getClass(), key -> new ArrayList<>())
          .addAll(Edits.parts(whole, 1));
    }
    for (Decl declaration : program) {
      if (declaration instanceof Decl.Fun function) {
        parts
            .computeIfAbsent(Decl.class, key -> new ArrayList<>())
            .add(function.clauses().get(0).body());
      }
    }
    return parts.values().stream()
        .map(sites -> sites.stream().map(site -> new Edit(site, wrongConstant(constants))).toList())
        .toList();
  }

  private Exp wrongConstant(List<Exp> constants) {
    boolean wider = dialect.has(Feature.WIDE_NUMBERS) && dice.oneIn(2);
    return wider ? literal(dice.pick(List.<Object>of(1L, 1.5))) : dice.pick(constants);
  }

  /** {@code { x := x; x }} is well typed, and is a mistake only if x is no {@code var}. */
  private List<Edit> assignments() {
    return variables().stream()
        .map(use -> new Edit(use, Trees.block(Trees.assign(use.name().text(), use), use)))
        .toList();
  }

  private List<Edit> strayJumps() {
    Exp jump = dice.oneIn(2) ? new Exp.Break(NONE) : new Exp.Continue(NONE);
    Exp unreached = Trees.conditional(literal(false), jump, null);
    return variables().stream().map(use -> new Edit(use, Trees.block(unreached, use))).toList();
  }

  private List<Edit> missingElses() {
    return all(Exp.If.class)
        .filter(choice -> choice.otherwise() != null)
        .map(choice -> new Edit(choice, Trees.conditional(choice.condition(), choice.then(), null)))
        .toList();
  }

  /** A case too few, or one that can never be reached. */
  private List<Edit> wrongCases() {
    return all(Exp.Match.class)
        .map(
            match -> {
              List<Exp.Case> cases = match.cases();
              int index = dice.between(0, cases.size() - 1);
              List<Exp.Case> instead =
                  cases.size() > 1 && dice.oneIn(2)
                      ? List.of()
                      : List.of(cases.get(index), cases.get(index));
              return new Edit(
                  match,
                  new Exp.Match(NONE, match.subject(), Edits.spliced(cases, index, instead)));
            })
        .toList();
  }

  /** The names that are used as values, and not called. */
  private List<Exp.Var> variables() {
    List<Exp> callees = all(Exp.Call.class).map(Exp.Call::callee).toList();
    return all(Exp.Var.class).filter(use -> !callees.contains(use)).toList();
  }

  private <T> Stream<T> all(Class<T> sort) {
    return expressions.stream().filter(sort::isInstance).map(sort::cast);
  }

  private List<Decl> apply(Edit edit) {
    Rewriter rewriter =
        new Rewriter() {
          @Override
          public Exp rewrite(Exp exp) {
            return exp == edit.site() ? edit.replacement() : super.rewrite(exp);
          }
        };
    return program.stream().map(rewriter::rewrite).toList();
  }
}
