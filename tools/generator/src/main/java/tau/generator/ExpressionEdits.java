package tau.generator;

import static tau.source.Span.NONE;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.syntax.Pattern;
import tau.syntax.Rewriter;
import tau.syntax.Unit;
import tau.typed.Constants;

/** What the shrinker tries in place of an expression. */
final class ExpressionEdits {
  private static final int DEPTH = 3;

  private ExpressionEdits() {}

  static Stream<Exp> constants(Dialect dialect) {
    Types types = new Types(new Dice(0), dialect);
    Stream<Exp> literals =
        Stream.of(0, 1, 1L, 1.0, true, false, Unit.VALUE, "a", 'a', BigDecimal.ONE)
            .filter(value -> types.allows(Constants.typeOf(Constants.valueOf(value))))
            .map(Synthetic::literal);
    Exp empty = new Exp.ListOf(NONE, List.of());
    return dialect.has(Extra.LIST) ? Stream.concat(literals, Stream.of(empty)) : literals;
  }

  /** One of its parts, or itself with something left out. */
  static Stream<Exp> reductions(Exp exp) {
    List<Exp> parts = Edits.parts(exp, 1);
    return Edits.concat(
        exp instanceof Exp.Block block ? halves(block) : Stream.empty(),
        parts.stream(),
        thinner(exp),
        Edits.parts(exp, DEPTH).stream().skip(parts.size()),
        substituted(exp));
  }

  private static Stream<Exp> halves(Exp.Block block) {
    List<Item> items = block.items();
    int size = items.size();
    if (size < 4) {
      return Stream.empty();
    }
    List<Item> front =
        Edits.spliced(items.subList(0, size / 2 + 1), size / 2, items.subList(size - 1, size));
    return Stream.of(items.subList(size / 2, size), front).map(half -> new Exp.Block(NONE, half));
  }

  private static Stream<Exp> thinner(Exp exp) {
    if (exp instanceof Exp.Block block) {
      List<Item> items = block.items();
      Stream<List<Item>> edited =
          Edits.indices(items)
              .flatMap(i -> items(items.get(i)).map(to -> Edits.spliced(items, i, to)));
      return Stream.concat(Edits.shorter(items), edited).map(rest -> new Exp.Block(NONE, rest));
    }
    if (exp instanceof Exp.Match match) {
      List<Exp.Case> cases = match.cases();
      Stream<List<Exp.Case>> cut = Edits.indices(cases).flatMap(i -> simpler(cases, i));
      return Stream.concat(Edits.shorter(cases), cut)
          .map(rest -> new Exp.Match(NONE, match.subject(), rest));
    }
    return exp instanceof Exp.ListOf list
        ? Edits.shorter(list.items()).map(rest -> new Exp.ListOf(NONE, rest))
        : Stream.empty();
  }

  /** What may stand for one item: an inner block's items, a value, or fewer clauses. */
  private static Stream<List<Item>> items(Item item) {
    if (item instanceof Exp.Block inner) {
      return Stream.of(inner.items());
    }
    if (item instanceof Decl.Fun function) {
      return Edits.shorter(function.clauses())
          .map(rest -> List.of(new Decl.Fun(NONE, function.name(), rest)));
    }
    return item instanceof Decl.Val val ? Stream.of(List.of(val.value())) : Stream.empty();
  }

  /** One case loses its guard, or takes all that is left. */
  private static Stream<List<Exp.Case>> simpler(List<Exp.Case> cases, int index) {
    Exp.Case arm = cases.get(index);
    Exp.Case unguarded = new Exp.Case(NONE, arm.pattern(), null, arm.body());
    Exp.Case general = new Exp.Case(NONE, new Pattern.Wildcard(NONE), null, arm.body());
    List<Exp.Case> upToHere = cases.subList(0, index + 1);
    return Stream.of(
        Edits.spliced(upToHere, index, List.of(general)),
        Edits.spliced(upToHere, index, List.of(unguarded)),
        Edits.spliced(cases, index, List.of(unguarded)));
  }

  /** A {@code let}'s body, with the value in place of the name. */
  private static Stream<Exp> substituted(Exp exp) {
    if (exp instanceof Exp.Let let && let.binding().pattern() instanceof Pattern.Var bound) {
      Rewriter substitution =
          Edits.bottomUp(part -> Edits.isUseOf(bound.name(), part) ? let.value() : part);
      return Stream.of(substitution.rewrite(let.body()));
    }
    return Stream.empty();
  }
}
