package tau.generator;

import static tau.generator.Expressions.exact;
import static tau.generator.Expressions.fitting;
import static tau.source.Span.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tau.generator.Binding.Role;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Param;
import tau.syntax.TypeExp;
import tau.types.Type;
import tau.types.TypeClass;
import tau.types.TypeVariable;

/** Writes {@code fun}s, top-level and local: first a signature, then a definition to match. */
final class Functions {
  private Functions() {}

  /** A generic function has a parameter of each variable, so that its body has such a value. */
  static Binding signature(String name, boolean topLevel, Context context) {
    Dice dice = context.dice();
    Types types = context.types();
    List<Type> generics = new ArrayList<>();
    if (context.has(Feature.INFERENCE) && dice.oneIn(3)) {
      for (String variable : dice.oneIn(3) ? List.of("a", "b") : List.of("a")) {
        generics.add(variable(variable, topLevel, types));
      }
    }
    // The variables of a local function cannot be written, so they only ever stand alone.
    List<Type> written = topLevel ? generics : List.of();
    List<Type> params = dice.several(0, dice.oneIn(8) ? 6 : 2, () -> part(written, context));
    params.addAll(generics);
    params = dice.shuffled(params);
    Type result =
        !generics.isEmpty() && dice.oneIn(2) ? dice.pick(generics) : part(written, context);

    Role role = dice.oneIn(3) ? Role.COUNTDOWN : Role.FUNCTION;
    Type walked = types.built(2, written);
    if (context.has(Feature.MATCH) && Recursion.canTraverse(walked)) {
      role = Role.TRAVERSAL;
      params.add(0, walked);
    } else if (role == Role.COUNTDOWN) {
      params.add(0, Type.INT);
    }
    return new Binding(name, role, Type.function(params, result), generics);
  }

  private static Type variable(String name, boolean named, Types types) {
    Type variable = TypeVariable.generic();
    if (named) {
      types.name(variable, name);
    }
    if (types.dice().oneIn(2)) {
      boolean rare = types.dialect().has(Extra.STRUCTURAL) && types.dice().oneIn(2);
      List<TypeClass> usual = List.of(TypeClass.NUMBER, TypeClass.COMPARABLE);
      types.limit(variable, types.dice().pick(rare ? List.of(TypeClass.values()) : usual));
    }
    return variable;
  }

  private static Type part(List<Type> generics, Context context) {
    return generics.isEmpty()
        ? context.types().any(context, context.types()::canWrite)
        : context.types().built(2, generics);
  }

  /** {@code group} holds the function and any that are recursive together with it. */
  static Decl.Fun define(Binding function, List<Binding> group, Context outside) {
    Context context = outside.inFunction(function.type().result());
    for (Binding member : group) {
      context = context.hide(member.name());
    }
    List<Decl.Clause> clauses;
    if (function.role() != Role.FUNCTION) {
      clauses = new Recursion(function, group, context).clauses();
    } else if (context.has(Extra.CLAUSES) && context.dice().oneIn(3)) {
      clauses = clauses(function.type(), context);
    } else {
      clauses = List.of(plain(function.type(), context));
    }
    return new Decl.Fun(NONE, Synthetic.name(function.name()), clauses);
  }

  /** A function whose body is a call of {@code called}, which is not generic. */
  static Declared caller(String name, Binding called, Context outside) {
    Type type = called.type();
    Binder binder = new Binder(outside.inFunction(null).hide(name));
    List<Param> params = binder.params(type.params(), true);
    Exp body = Calls.call(called, type, binder.context());
    Decl.Clause clause =
        new Decl.Clause(NONE, params, outside.types().annotation(type.result()), body);
    return new Declared(
        new Decl.Fun(NONE, Synthetic.name(name), List.of(clause)),
        List.of(new Binding(name, Role.FUNCTION, type)));
  }

  private static Decl.Clause plain(Type type, Context context) {
    Binder binder = new Binder(context);
    List<Param> params = binder.params(type.params(), true);
    boolean inferred = context.infers() && context.dice().oneIn(2);
    TypeExp result = inferred ? null : context.types().annotation(type.result());
    Context inside = binder.context();
    Exp body =
        context.has(Feature.BLOCK) && context.dice().oneIn(3)
            ? Block.giving(type.result(), inside)
            : result == null ? exact(type.result(), inside) : fitting(type.result(), inside);
    return new Decl.Clause(NONE, params, result, body);
  }

  private static List<Decl.Clause> clauses(Type type, Context context) {
    List<Matches.Row> rows = Matches.rows(type.params(), false, context);
    List<Decl.Clause> clauses = new ArrayList<>();
    for (Matches.Row row : rows) {
      Binder binder = new Binder(context);
      List<Param> params = new ArrayList<>();
      for (Type param : type.params()) {
        Shape shape = row.shapes().get(params.size());
        params.add(new Param(binder.pattern(shape, param), context.types().annotation(param)));
      }
      TypeExp result = context.types().annotation(type.result());
      Context inside = binder.context().part(rows.size());
      Exp body = result == null ? exact(type.result(), inside) : fitting(type.result(), inside);
      clauses.add(new Decl.Clause(NONE, params, result, body));
    }
    boolean endsInGeneralCase =
        rows.get(rows.size() - 1).shapes().equals(Shape.anys(type.params().size()));
    if (endsInGeneralCase && context.dice().oneIn(2)) {
      Collections.rotate(clauses, 1);
    }
    return clauses;
  }
}
