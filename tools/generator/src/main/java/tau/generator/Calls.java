package tau.generator;

import static tau.generator.Expressions.exact;
import static tau.generator.Synthetic.use;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tau.generator.Binding.Role;
import tau.syntax.Exp;
import tau.types.Kind;
import tau.types.Substitution;
import tau.types.Type;

/** Writes calls of what is in scope, choosing an instance where the function is generic. */
final class Calls {
  private Calls() {}

  /** An exact call, if any function gives this type. The program's own functions come first. */
  static Exp giving(Type type, Context context) {
    boolean preludeFirst = context.dice().oneIn(4);
    List<Binding> functions = new ArrayList<>();
    for (Binding each : context.dice().shuffled(context.scope())) {
      if (each.type().kind() == Kind.FUNCTION && each.role() != Role.CONSTRUCTOR) {
        functions.add((each.role() == Role.PRELUDE) == preludeFirst ? 0 : functions.size(), each);
      }
    }
    for (Binding function : functions) {
      Map<Type, Type> chosen = new HashMap<>();
      boolean passedOver = function.role() == Role.PRELUDE && context.dice().oneIn(2);
      if (!passedOver && matches(function.type().result(), type, function, chosen)) {
        Optional<Type> instance = instance(function, chosen, context);
        if (instance.isPresent()) {
          return call(function, instance.get(), context);
        }
      }
    }
    return Operations.giving(type, context);
  }

  /** A call of something that is not a name, such as a lambda or an {@code if}. */
  static Exp computed(Type type, Context context) {
    Types types = context.types();
    List<Type> params = context.dice().several(0, 2, () -> types.any(context, types::canWrite));
    Exp callee = exact(Type.function(params, type), context.part(2));
    return apply(callee, params, context.part(2));
  }

  static Exp apply(Exp callee, List<Type> params, Context context) {
    return Synthetic.call(callee, arguments(params, params, context));
  }

  /** An exact function value: a named function or constructor if one fits, or a lambda. */
  static Exp function(Type type, Context context) {
    for (Binding each : context.dice().shuffled(context.scope())) {
      Map<Type, Type> chosen = new HashMap<>();
      if (canBeValue(each, context)
          && matches(each.type(), type, each, chosen)
          && instance(each, chosen, context).isPresent()
          && !context.dice().oneIn(3)) {
        Exp name = use(each.name());
        return each.generics().isEmpty() ? name : Expressions.ascribed(name, type, context);
      }
    }
    return Values.of(type, context);
  }

  private static boolean canBeValue(Binding binding, Context context) {
    return switch (binding.role()) {
      case COUNTDOWN, OPERATOR -> false;
      case PRELUDE -> context.has(Extra.PRELUDE);
      default -> binding.descent() == null;
    };
  }

  /** Whether some choice for a function's generics makes a part of its type the wanted one. */
  private static boolean matches(Type part, Type wanted, Binding function, Map<Type, Type> chosen) {
    if (function.generics().contains(part)) {
      return chosen.computeIfAbsent(part, variable -> wanted).equals(wanted);
    }
    if (part.kind() == Kind.UNKNOWN || part.arguments().size() != wanted.arguments().size()) {
      return part.equals(wanted);
    }
    boolean same = part.constructor() == wanted.constructor();
    for (int i = 0; same && i < part.arguments().size(); i++) {
      same = matches(part.arguments().get(i), wanted.arguments().get(i), function, chosen);
    }
    return same;
  }

  /** The function's type once the rest of its generics are chosen, if that can be used here. */
  static Optional<Type> instance(Binding function, Map<Type, Type> chosen, Context context) {
    Types types = context.types();
    Substitution substitution = new Substitution();
    for (Type variable : function.generics()) {
      Type type =
          chosen.containsKey(variable)
              ? chosen.get(variable)
              : types.any(context, each -> types.fits(each, variable));
      if (!types.fits(type, variable)) {
        return Optional.empty();
      }
      substitution.match(variable, type);
    }
    return Optional.of(substitution.apply(function.type()))
        .filter(instance -> instance.arguments().stream().allMatch(types::isSafe));
  }

  static Exp call(Binding function, Type instance, Context context) {
    List<Exp> arguments = arguments(function.type().params(), instance.params(), context);
    if (function.descent() != null) {
      arguments.set(0, function.descent());
    } else if (function.role() == Role.COUNTDOWN) {
      arguments.set(0, Expressions.small(4, context.part(3)));
    } else if (function.role() == Role.PRELUDE && Library.widens(function)) {
      arguments = Expressions.meeting(2, instance.result(), context);
    }
    if (function.role() != Role.OPERATOR) {
      return Synthetic.call(use(function.name()), arguments);
    }
    return arguments.size() == 1
        ? Synthetic.unary(function.name(), arguments.get(0))
        : Synthetic.binary(arguments.get(0), function.name(), arguments.get(1));
  }

  /** Where a parameter's declared type is generic, it is the argument that decides. */
  static List<Exp> arguments(List<Type> declared, List<Type> actual, Context context) {
    List<Exp> arguments = new ArrayList<>();
    for (int i = 0; i < declared.size(); i++) {
      Type type = actual.get(i);
      Context part = context.part(declared.size());
      if (!Substitution.variablesOf(declared.get(i)).isEmpty()) {
        arguments.add(exact(type, part));
      } else if (type.kind() == Kind.FUNCTION && context.dice().oneIn(2)) {
        arguments.add(Values.lambda(type, !context.infers(), part));
      } else {
        arguments.add(Expressions.fitting(type, part));
      }
    }
    return arguments;
  }
}
