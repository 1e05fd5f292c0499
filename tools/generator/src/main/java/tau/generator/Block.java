package tau.generator;

import static tau.generator.Expressions.exact;
import static tau.source.Span.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tau.generator.Binding.Role;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.syntax.Param;
import tau.types.Type;

/** Writes a block item by item, each in the scope that the earlier ones left. */
final class Block {
  private final List<Item> items = new ArrayList<>();
  private final List<Binding> declared = new ArrayList<>();
  private Context context;

  private Block(Context context) {
    this.context = context;
  }

  /** An exact expression. */
  static Exp giving(Type type, Context context) {
    Block block = statements(context.sized(context.size() * 2 / 3));
    block.items.add(exact(type, block.context.sized(context.size() / 3)));
    return new Exp.Block(NONE, block.items);
  }

  /** Some items, and then a look at some of what they declared. */
  static Block statements(Context context) {
    Block block = new Block(context);
    int count = context.dice().between(1, Math.min(6, 2 + context.size() / 5));
    for (int i = 0; i < count; i++) {
      block.addItem(block.context.part(count));
    }
    for (Binding each : block.declared) {
      if (block.context.scope().contains(each) && context.has(Feature.INPUT_OUTPUT)) {
        block.look(each);
      }
    }
    return block;
  }

  List<Item> items() {
    return items;
  }

  private void addItem(Context here) {
    Dice dice = here.dice();
    items.add(
        dice.<Item>either(8, () -> Effects.any(here))
            .or(2, () -> exact(here.types().any(here), here))
            .or(3, () -> declare(constant(here)))
            .or(4, () -> declare(variable(RandomNames.fresh(here), here)))
            .or(3, here.has(Feature.CLOSURE) && here.size() > 0, () -> declare(function(here)))
            .or(1, here.has(Feature.CLOSURE) && here.size() > 0, () -> withHelper(here))
            .get());
  }

  /** Declares a function, and gives a second that calls it. Nothing else can use the first. */
  private Item withHelper(Context here) {
    Declared helper = function(here.part(2));
    Binding called = helper.bindings().get(0);
    if (!called.generics().isEmpty()) {
      return declare(helper);
    }
    items.add(declare(helper));
    Context between = context.reserve(called.name()).sized(2);
    Declared caller = Functions.caller(freshFunctionName(between), called, between);
    context = context.hide(called.name());
    return declare(caller);
  }

  private Item declare(Declared local) {
    context = local.addTo(context);
    declared.addAll(local.bindings());
    return (Item) local.declaration();
  }

  private void look(Binding binding) {
    if (!binding.isValue()) {
      items.addAll(calls(binding, context.sized(2)));
    } else if (context.dice().oneIn(2)) {
      items.add(
          Observations.print(Synthetic.use(binding.name()), binding.type(), context.sized(2)));
    }
  }

  /** Prints what a function gives, at two instances if it is generic. */
  static List<Exp> calls(Binding function, Context context) {
    List<Exp> prints = new ArrayList<>();
    for (int left = function.generics().isEmpty() ? 1 : 2; left > 0; left--) {
      Type type = Calls.instance(function, Map.of(), context).orElse(null);
      if (type != null) {
        prints.add(Observations.print(Calls.call(function, type, context), type.result(), context));
      }
    }
    return prints;
  }

  private static Declared constant(Context context) {
    Type type = context.types().any(context);
    Binder binder = new Binder(context);
    Param binding = binder.param(type, context.dice().oneIn(3));
    return new Declared(initialised(false, binding, type, context), binder.bindings());
  }

  private static Declared variable(String name, Context context) {
    return named(name, Role.VARIABLE, context);
  }

  /** A {@code val} or a {@code var} of one name. */
  static Declared named(String name, Role role, Context context) {
    Type type = context.types().any(context);
    Param binding =
        Synthetic.param(name, context.dice().oneIn(3) ? context.types().annotation(type) : null);
    return new Declared(
        initialised(role == Role.VARIABLE, binding, type, context),
        List.of(new Binding(name, role, type)));
  }

  private static Decl initialised(boolean mutable, Param binding, Type type, Context context) {
    Exp value =
        binding.annotation() == null ? exact(type, context) : Expressions.fitting(type, context);
    return new Decl.Val(NONE, mutable, binding, value);
  }

  private Declared function(Context here) {
    Binding function = Functions.signature(freshFunctionName(here), false, here);
    return new Declared(Functions.define(function, List.of(function), here), List.of(function));
  }

  /** Not the name of the item before it, since the two would be clauses of one function. */
  private String freshFunctionName(Context here) {
    return RandomNames.fresh(here, declared.stream().map(Binding::name).toList());
  }
}
