package tau.generator;

import static tau.generator.Expressions.condition;
import static tau.generator.Expressions.exact;
import static tau.generator.Synthetic.binary;
import static tau.generator.Synthetic.conditional;
import static tau.generator.Synthetic.literal;
import static tau.generator.Synthetic.use;
import static tau.source.Span.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Param;
import tau.syntax.Pattern;
import tau.types.Constructor;
import tau.types.Type;
import tau.util.Lists;

/** Writes a recursive function that ends, because every call makes its first argument smaller. */
final class Recursion {
  private final Binding function;
  private final List<Binding> group;
  private final Type result;
  private final Dice dice;
  private final String subject;
  private final List<Param> otherParams;
  private final Context context;

  Recursion(Binding function, List<Binding> group, Context outside) {
    this.function = function;
    this.group = group;
    result = function.type().result();
    dice = outside.dice();
    for (Binding member : group) {
      outside = outside.reserve(member.name());
    }
    Binder binder = new Binder(outside);
    List<Type> params = function.type().params();
    subject = binder.reservedName(params.get(0));
    otherParams = binder.params(params.subList(1, params.size()), true);
    context = binder.context();
  }

  static boolean canTraverse(Type type) {
    return !recursiveConstructors(type).isEmpty();
  }

  private static List<Constructor> recursiveConstructors(Type type) {
    return Lists.filter(
        type.constructor().constructors(), each -> each.fieldsIn(type).contains(type));
  }

  List<Decl.Clause> clauses() {
    Pattern whole = Synthetic.binder(subject);
    if (function.role() == Binding.Role.TRAVERSAL) {
      return List.of(clause(whole, traversal()));
    }
    Exp step = step(List.of(binary(use(subject), "-", literal(1)), half()), context);
    if (context.has(Extra.CLAUSES) && dice.oneIn(4)) {
      // Without its parameter, the subject's name would mean whatever it does outside.
      Exp base = exact(result, context.hide(subject).part(4));
      return dice.shuffled(
          List.of(clause(new Pattern.Literal(NONE, 0), base), clause(whole, step)));
    }
    Exp base = exact(result, context.part(4));
    Exp atEnd = binary(use(subject), dice.pick(List.of("==", "<=")), literal(0));
    Exp early = Synthetic.block(conditional(atEnd, new Exp.Return(NONE, base), null), step);
    Exp body =
        dice.either(2, () -> conditional(use(subject), step, base))
            .or(3, context.has(Feature.BOOL), () -> conditional(atEnd, base, step))
            .or(1, context.has(Feature.JUMP), () -> early)
            .get();
    return List.of(clause(whole, body));
  }

  private Exp half() {
    return binary(use(subject), "/", literal(2));
  }

  private Decl.Clause clause(Pattern first, Exp body) {
    List<Param> params = new ArrayList<>(otherParams);
    params.add(0, new Param(first, context.types().annotation(function.type().params().get(0))));
    return new Decl.Clause(NONE, params, context.types().annotation(result), body);
  }

  /** A case for each constructor, which recurs on the fields of the subject's own type. */
  private Exp traversal() {
    Type type = function.type().params().get(0);
    List<Constructor> constructors = type.constructor().constructors();
    List<Exp.Case> cases = new ArrayList<>();
    for (Constructor constructor : dice.shuffled(constructors)) {
      Binder binder = new Binder(context);
      List<Pattern> fields = new ArrayList<>();
      List<Exp> smaller = new ArrayList<>();
      for (Type field : constructor.fieldsIn(type)) {
        String name = binder.reservedName(field);
        fields.add(Synthetic.binder(name));
        if (field.equals(type)) {
          smaller.add(use(name));
        }
      }
      Context inside = binder.context().part(constructors.size());
      Exp body = smaller.isEmpty() ? exact(result, inside) : step(smaller, inside);
      cases.add(new Exp.Case(NONE, binder.constructed(constructor, fields), null, body));
    }
    return new Exp.Match(NONE, use(subject), cases);
  }

  /** The recursive case, often in one of the shapes that a compiler turns into a loop. */
  private Exp step(List<Exp> smaller, Context outside) {
    Context inside = outside.bind(dice.pick(group).descendingBy(smaller.get(0)));
    Context part = inside.part(2);
    Supplier<Exp> recur =
        () -> {
          Binding callee = dice.pick(group).descendingBy(dice.pick(smaller));
          return Calls.call(callee, callee.type(), outside.part(2));
        };
    boolean joins = context.types().isNumber(result) || result.equals(Type.STRING);
    String operator = result.equals(Type.STRING) ? "++" : dice.pick(List.of("+", "+", "*", "-"));
    boolean decides = result.equals(Type.BOOL) && context.has(Feature.SHORT_CIRCUIT);
    return dice.either(2, recur)
        .or(2, () -> exact(result, inside))
        .or(2, () -> conditional(condition(part), recur.get(), exact(result, part)))
        .or(2, context.has(Feature.BLOCK), () -> Synthetic.block(Effects.any(part), recur.get()))
        .or(1, context.has(Feature.JUMP), () -> leaveOrGoOn(recur, part))
        .or(3, joins, () -> binary(exact(result, outside.part(2)), operator, recur.get()))
        .or(2, joins, () -> binary(recur.get(), operator, exact(result, outside.part(2))))
        .or(2, joins, () -> binary(recur.get(), operator, recur.get()))
        .or(6, decides, () -> binary(condition(part), dice.oneIn(2) ? "&&" : "||", recur.get()))
        .or(9, canTraverse(result), () -> underConstructor(recur, outside.part(3)))
        .get();
  }

  /** A tail call that is the operand of a {@code return}, perhaps inside another operand. */
  private Exp leaveOrGoOn(Supplier<Exp> recur, Context inside) {
    Exp leave =
        conditional(condition(inside), new Exp.Return(NONE, recur.get()), exact(result, inside));
    return context.types().isNumber(result) ? binary(exact(result, inside), "+", leave) : leave;
  }

  private Exp underConstructor(Supplier<Exp> recur, Context inside) {
    Constructor constructor = dice.pick(recursiveConstructors(result));
    List<Type> types = constructor.fieldsIn(result);
    List<Exp> fields =
        Lists.map(types, type -> type.equals(result) ? recur.get() : exact(type, inside));
    return Values.constructed(constructor, result, fields);
  }
}
