package tau.resolve;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.syntax.Decl;
import tau.syntax.Decl.Clause;
import tau.syntax.Param;
import tau.syntax.Pattern;
import tau.syntax.Symbol;
import tau.syntax.Unit;
import tau.util.Lists;

/**
 * Places the clauses of a function: each goes just before the first one placed so far that covers
 * all of it, else last. So the general case may be written first or last.
 */
final class ClauseOrder {
  /**
   * What a pattern tests, without its names.
   *
   * @param head a constructor or a literal's value
   */
  private record Shape(Object head, List<Shape> parts) {
    static final Shape ANY = new Shape("_", List.of());

    boolean isAny() {
      return head.equals("_");
    }

    boolean covers(Shape other) {
      if (isAny()) {
        return true;
      }
      if (!head.equals(other.head) || parts.size() != other.parts.size()) {
        return false;
      }
      for (int i = 0; i < parts.size(); i++) {
        if (!parts.get(i).covers(other.parts.get(i))) {
          return false;
        }
      }
      return true;
    }

    /** A shape without a wildcard covers only itself. */
    boolean isExact() {
      return !isAny() && Lists.all(parts, Shape::isExact);
    }
  }

  /** A placed clause, with those that go just before it. */
  private record Placed(Shape shape, List<Placed> before) {}

  private final DiagnosticLog errors;

  ClauseOrder(DiagnosticLog errors) {
    this.errors = errors;
  }

  List<Clause> place(Decl.Fun fun, List<Clause> clauses) {
    if (clauses.size() == 1) {
      return clauses;
    }
    List<Placed> last = new ArrayList<>();
    List<Placed> general = new ArrayList<>();
    Map<Shape, Clause> seen = new HashMap<>();
    for (Clause clause : clauses) {
      List<Pattern> patterns = Lists.map(clause.params(), Param::pattern);
      Placed placed = new Placed(shape("()", patterns, false), new ArrayList<>());
      if (fits(fun, clause, clauses.get(0), seen.put(placed.shape(), clause))) {
        int cover = 0;
        while (cover < general.size() && !general.get(cover).shape().covers(placed.shape())) {
          cover++;
        }
        (cover < general.size() ? general.get(cover).before() : last).add(placed);
        if (!placed.shape().isExact()) {
          general.add(cover, placed);
        }
      }
    }
    return Lists.map(flatten(last, new ArrayList<>()), seen::get);
  }

  private static List<Shape> flatten(List<Placed> placed, List<Shape> into) {
    for (Placed each : placed) {
      flatten(each.before(), into).add(each.shape());
    }
    return into;
  }

  private boolean fits(Decl.Fun fun, Clause clause, Clause first, @Nullable Clause twin) {
    String name = "`" + fun.name().text() + "`";
    if (clause.params().size() != first.params().size()) {
      errors.add(
          Diagnostic.error(
                  clause.span(), "the clauses of " + name + " differ in their number of parameters")
              .label(first.span(), "this one has " + first.params().size())
              .label(clause.span(), "this one has " + clause.params().size()));
      errors.markDamaged(fun.name().span());
      return false;
    }
    // In the REPL, a clause from a later entry takes the place of its twin.
    if (twin != null && twin.span().source().equals(clause.span().source())) {
      errors.add(
          Diagnostic.error(clause.span(), name + " is defined twice for the same arguments")
              .label(twin.span(), "first defined here"));
    }
    return twin == null;
  }

  /** The sole constructor of a type tests nothing by itself. */
  private static Shape shape(Object head, List<Pattern> patterns, boolean sole) {
    List<Shape> parts = Lists.map(patterns, ClauseOrder::shape);
    return sole && Lists.all(parts, Shape::isAny) ? Shape.ANY : new Shape(head, parts);
  }

  private static Shape shape(Pattern pattern) {
    List<Pattern> parts = pattern.parts();
    if (pattern instanceof Pattern.Literal literal) {
      Object value = literal.value();
      Object head =
          value instanceof Number
              ? new BigDecimal(value.toString()).stripTrailingZeros()
              : List.of(value);
      return shape(head, parts, value == Unit.VALUE);
    } else if (pattern instanceof Pattern.Con con) {
      Symbol constructor = con.name().meaning();
      return constructor == null
          ? shape(con.span(), parts, false)
          : shape(constructor, parts, constructor.kind() == Symbol.Kind.ONLY_CONSTRUCTOR);
    } else if (pattern instanceof Pattern.ListOf) {
      Shape list = new Shape("[]", List.of());
      for (int i = parts.size() - 1; i >= 0; i--) {
        list = new Shape("::", List.of(shape(parts.get(i)), list));
      }
      return list;
    } else if (pattern instanceof Pattern.Cons) {
      return shape("::", parts, false);
    }
    return pattern instanceof Pattern.Tuple ? shape("()", parts, true) : Shape.ANY;
  }
}
