package tau.generator;

import static tau.generator.Synthetic.literal;
import static tau.source.Span.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import tau.parser.Parser;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.util.Lists;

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
      for (Edit edit : dice.atMost(TRIES_OF_EACH, kind)) {
        List<Decl> edited = Edits.replace(program, edit.site(), edit.replacement());
        Optional<Sample> faulty = Oracle.faulty(Generator.print(edited), dialect);
        if (faulty.isPresent()) {
          return faulty;
        }
      }
    }
    return Optional.empty();
  }

  private List<List<Edit>> kinds() {
    List<List<Edit>> kinds = new ArrayList<>(List.of(wrongNames()));
    kinds.add(edits(Lists.only(Exp.Call.class, expressions), this::wrongCount));
    if (dialect.has(Feature.BOOL)) {
      kinds.addAll(wrongTypes());
    }
    if (dialect.has(Feature.JUMP)) {
      kinds.addAll(List.of(assignments(), assignments(), strayJumps(), missingElses()));
    }
    if (dialect.has(Feature.MATCH)) {
      kinds.add(edits(Lists.only(Exp.Match.class, expressions), this::wrongCases));
    }
    return kinds;
  }

  /** Another of the program's variables, which may be out of scope here, or a name unheard of. */
  private List<Edit> wrongNames() {
    List<Exp.Var> variables = variables();
    Supplier<String> name = () -> dice.oneIn(6) ? "unknown" : dice.pick(variables).name().text();
    return edits(variables, use -> Synthetic.use(name.get()));
  }

  private Exp wrongCount(Exp.Call call) {
    List<Exp> arguments = call.arguments();
    boolean more = arguments.isEmpty() || dice.oneIn(2);
    return Synthetic.call(
        call.callee(),
        more ? Lists.concat(arguments, List.of(literal(1))) : Edits.without(arguments, 0));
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
    return Lists.map(parts.values(), sites -> edits(sites, site -> wrongConstant(constants)));
  }

  private Exp wrongConstant(List<Exp> constants) {
    boolean wider = dialect.has(Feature.WIDE_NUMBERS) && dice.oneIn(2);
    return wider ? literal(dice.pick(List.<Object>of(1L, 1.5))) : dice.pick(constants);
  }

  /** {@code { x := x; x }} is well typed, and is a mistake only if x is no {@code var}. */
  private List<Edit> assignments() {
    return edits(
        variables(), use -> Synthetic.block(Synthetic.assign(use.name().text(), use), use));
  }

  private List<Edit> strayJumps() {
    Exp jump = dice.oneIn(2) ? new Exp.Break(NONE) : new Exp.Continue(NONE);
    Exp unreached = Synthetic.conditional(literal(false), jump, null);
    return edits(variables(), use -> Synthetic.block(unreached, use));
  }

  private List<Edit> missingElses() {
    List<Exp.If> whole =
        Lists.filter(Lists.only(Exp.If.class, expressions), each -> each.otherwise() != null);
    return edits(whole, choice -> Synthetic.conditional(choice.condition(), choice.then(), null));
  }

  /** A case too few, or one that can never be reached. */
  private Exp wrongCases(Exp.Match match) {
    List<Exp.Case> cases = match.cases();
    int index = dice.between(0, cases.size() - 1);
    int copies = cases.size() > 1 && dice.oneIn(2) ? 0 : 2;
    List<Exp.Case> instead = Collections.nCopies(copies, cases.get(index));
    return new Exp.Match(NONE, match.subject(), Edits.spliced(cases, index, instead));
  }

  /** The names that are used as values, and not called. */
  private List<Exp.Var> variables() {
    List<Exp> callees = Lists.map(Lists.only(Exp.Call.class, expressions), Exp.Call::callee);
    return Lists.filter(Lists.only(Exp.Var.class, expressions), use -> !callees.contains(use));
  }

  private static <T extends Exp> List<Edit> edits(List<T> sites, Function<T, Exp> replacement) {
    return Lists.map(sites, site -> new Edit(site, replacement.apply(site)));
  }
}
