package tau.generator;

import static tau.source.Span.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tau.syntax.Exp;
import tau.syntax.Pattern;
import tau.types.Constructor;
import tau.types.Kind;
import tau.types.Type;

/** Writes matches whose cases overlap at random, yet miss no value and can all be reached. */
final class Matches {
  /** One pattern for each subject. */
  record Row(List<Shape> shapes, boolean guarded) {}

  private Matches() {}

  /** An exact expression. */
  static Exp giving(Type type, Context context) {
    Type subject =
        context.types().any(context, each -> each.kind() == Kind.DATA || context.dice().oneIn(3));
    Exp value =
        subject.equals(Type.INT)
            ? Expressions.small(4, context.part(3))
            : Expressions.exact(subject, context.part(3));
    return on(value, subject, type, context);
  }

  static Exp on(Exp value, Type subject, Type type, Context context) {
    List<Row> rows = rows(List.of(subject), true, context);
    int deciding = context.dice().between(0, rows.size() - 1);
    List<Exp.Case> cases = new ArrayList<>();
    for (Row row : rows) {
      Binder binder = new Binder(context);
      Pattern pattern = binder.pattern(row.shapes().get(0), subject);
      Context inside = binder.context().part(Math.max(2, rows.size()));
      Exp guard = row.guarded() ? Expressions.condition(inside) : null;
      Exp body =
          cases.size() == deciding
              ? Expressions.exact(type, inside)
              : Expressions.fitting(type, inside);
      cases.add(new Exp.Case(NONE, pattern, guard, body));
    }
    return new Exp.Match(NONE, value, cases);
  }

  static List<Row> rows(List<Type> subjects, boolean guards, Context context) {
    Dice dice = context.dice();
    Supplier<Row> random = () -> new Row(shapes(subjects, 2, context), guards && dice.oneIn(4));
    List<Row> candidates = dice.several(1, context.size() > 2 ? 6 : 2, random);
    if (subjects.size() == 1 && dice.oneIn(2)) {
      for (Constructor each : dice.shuffled(subjects.get(0).constructor().constructors())) {
        candidates.add(new Row(List.of(new Shape(each, Shape.anys(each.arity()))), false));
      }
    }
    candidates.add(new Row(Shape.anys(subjects.size()), false));

    List<Row> rows = new ArrayList<>();
    List<List<Shape>> covered = new ArrayList<>();
    for (Row row : candidates) {
      if (Shape.isUseful(row.shapes(), covered)) {
        rows.add(row);
        if (!row.guarded()) {
          covered.add(row.shapes());
        }
      }
    }
    return rows;
  }

  private static List<Shape> shapes(List<Type> types, int depth, Context context) {
    boolean alone = types.size() == 1 && depth == 2;
    return types.stream()
        .map(type -> alone || !context.dice().oneIn(3) ? shape(type, depth, context) : Shape.ANY)
        .toList();
  }

  private static Shape shape(Type type, int depth, Context context) {
    List<Constructor> constructors = type.constructor().constructors();
    if (!constructors.isEmpty() && depth >= 0) {
      Constructor constructor = context.dice().pick(constructors);
      return new Shape(constructor, shapes(constructor.fieldsIn(type), depth - 1, context));
    }
    boolean wide = context.has(Extra.CLAUSES);
    return switch (type.kind()) {
      case INT -> integer(Type.INT, context);
      case LONG, NUM -> wide ? integer(Type.LONG, context) : Shape.ANY;
      case BOOL, CHAR, STRING -> new Shape(RandomConstants.value(type, context), List.of());
      default -> Shape.ANY;
    };
  }

  private static Shape integer(Type type, Context context) {
    return new Shape(((Number) RandomConstants.value(type, context)).longValue(), List.of());
  }
}
