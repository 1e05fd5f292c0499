package tau.generator;

import static tau.generator.Synthetic.binary;
import static tau.generator.Synthetic.literal;
import static tau.source.Span.NONE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.generator.Binding.Role;
import tau.syntax.Decl;
import tau.syntax.Decl.Fixity;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.syntax.Name;
import tau.syntax.Param;
import tau.types.Constructor;
import tau.types.Kind;
import tau.types.Type;
import tau.types.TypeConstructor;

/** Writes the declarations of a program. Each uses only earlier ones, and the entry uses all. */
final class TopLevel {
  private static final List<String> SYMBOLS = RandomNames.words("<+> |> ** ^ <$> +++ @ ~ ?? >>= &");

  private static final List<String> WORDS = RandomNames.words("tau 12 Aa");

  private final Dice dice;
  private final Types types;
  private final List<Decl> declarations = new ArrayList<>();
  private final List<String> arguments = new ArrayList<>();
  private final Set<String> capitals = new HashSet<>();
  private final Deque<String> names = new ArrayDeque<>();
  private final Deque<String> symbols;
  private Context context;

  TopLevel(Dice dice, Dialect dialect, int size) {
    this.dice = dice;
    types = new Types(dice, dialect);
    symbols = new ArrayDeque<>(dice.shuffled(SYMBOLS));
    context = new Context(types, Library.prelude(types), Set.of(), null, false, size);
    int count = dialect.has(Feature.FUNCTIONS) ? dice.between(0, Math.min(8, 1 + size / 12)) : 0;
    // A top-level name hides the prelude's in the whole file, so all are chosen first.
    for (int i = 0; i < count; i++) {
      names.add(RandomNames.fresh(context, names));
      context = context.hide(names.getLast());
    }
    context = context.sized(size / (count + 1));
    for (int left = dialect.has(Feature.DATA) ? dice.between(0, 2) : 0; left > 0; left--) {
      add(dataType());
    }
    while (!names.isEmpty()) {
      addNamed(names.remove());
    }
    addAnywhere(entry());
  }

  List<Decl> declarations() {
    return declarations;
  }

  /** What to give the entry on the command line. */
  List<String> arguments() {
    return arguments;
  }

  private void add(Declared declared) {
    context = declared.addTo(context);
    addAnywhere(declared.declaration());
  }

  /** Only the order of globals matters. */
  private void addAnywhere(Decl declaration) {
    boolean last = declaration instanceof Decl.Val || !dice.oneIn(4);
    declarations.add(
        last ? declarations.size() : dice.between(0, declarations.size()), declaration);
  }

  private void addNamed(String name) {
    if (context.has(Feature.GLOBAL) && dice.oneIn(4)) {
      add(Block.named(name, dice.oneIn(3) ? Role.CONSTANT : Role.VARIABLE, context.part(3)));
    } else if (context.has(Extra.EXTERN) && dice.oneIn(12)) {
      add(Library.extern(name, types));
    } else {
      addFunctions(Functions.signature(name, true, context));
    }
  }

  private void addFunctions(Binding first) {
    List<Binding> group = new ArrayList<>(List.of(first));
    boolean mutual = first.role() == Role.COUNTDOWN && first.generics().isEmpty() && dice.oneIn(3);
    if (mutual && !names.isEmpty()) {
      group.add(new Binding(names.remove(), first.role(), first.type()));
    }
    Context before = context;
    for (Binding function : group) {
      add(new Declared(Functions.define(function, group, before), List.of(function)));
    }
    int arity = first.type().params().size();
    if (context.has(Extra.OPERATOR)
        && first.role() != Role.COUNTDOWN
        && (arity == 1 || arity == 2)) {
      add(operator(first));
    }
  }

  private Declared operator(Binding function) {
    String symbol = symbols.remove();
    boolean prefix = function.type().params().size() == 1;
    Fixity fixity =
        prefix ? Fixity.PREFIX : dice.pick(List.of(Fixity.INFIXL, Fixity.INFIXR, Fixity.INFIX));
    int level = prefix ? 0 : dice.between(1, 9);
    return new Declared(
        new Decl.Operator(
            NONE, fixity, level, Synthetic.name(symbol), Synthetic.name(function.name())),
        List.of(new Binding(symbol, Role.OPERATOR, function.type(), function.generics())));
  }

  private String capital() {
    String name = RandomNames.capital(context, capitals);
    capitals.add(name);
    return name;
  }

  private Declared dataType() {
    int arity = context.has(Feature.INFERENCE) ? dice.between(0, 2) : 0;
    TypeConstructor type = new TypeConstructor(capital(), Kind.DATA, arity);
    List<Type> params = List.copyOf(type.params());
    List<Name> paramNames = new ArrayList<>();
    for (Type param : params) {
      String name = paramNames.isEmpty() ? "a" : "b";
      types.name(param, name);
      paramNames.add(Synthetic.name(name));
    }
    Type self = type.of(params);
    int count = dice.between(1, 4);
    int base = dice.between(0, count - 1);
    int widest = dice.oneIn(6) ? 0 : 3;
    List<Decl.Variant> variants = new ArrayList<>();
    List<Binding> functions = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      boolean mayRecur = i != base;
      List<Type> fields = dice.several(0, widest, () -> field(self, mayRecur));
      Constructor constructor = type.define(capital(), fields);
      variants.add(
          new Decl.Variant(
              NONE,
              Synthetic.name(constructor.name()),
              fields.stream().map(types::write).toList()));
      if (!fields.isEmpty()) {
        Type function = Type.function(fields, self);
        functions.add(new Binding(constructor.name(), Role.CONSTRUCTOR, function, params));
      }
    }
    types.declare(type);
    return new Declared(
        new Decl.Data(NONE, Synthetic.name(type.name()), paramNames, variants), functions);
  }

  private Type field(Type self, boolean mayRecur) {
    return dice.either(8, () -> types.built(1, self.arguments()))
        .or(4, mayRecur, () -> self)
        .or(1, mayRecur && context.has(Extra.LIST), () -> Type.list(self))
        .get();
  }

  private Decl entry() {
    boolean several = context.has(Feature.FUNCTIONS);
    if (!several && context.has(Feature.CALL) && context.has(Feature.IF) && dice.oneIn(2)) {
      arguments.add(Integer.toString(dice.between(0, 5)));
      Binding f = new Binding("f", Role.COUNTDOWN, Type.function(List.of(Type.INT), Type.INT));
      return Functions.define(f, List.of(f), context);
    }
    boolean prints = context.has(Feature.INPUT_OUTPUT);
    Type result =
        dice.either(3, types::scalar)
            .or(1, () -> types.any(context, types::isPrintable))
            .or(3, prints && context.has(Feature.UNIT), () -> Type.UNIT)
            .get();
    Binder binder = new Binder(context.inFunction(prints && dice.oneIn(4) ? result : null));
    List<Param> params = dice.several(several ? 0 : 1, several ? 3 : 1, () -> parameter(binder));
    if (several && context.has(Extra.LIST) && context.has(Feature.TEXT) && params.isEmpty()) {
      params.addAll(dice.several(0, 1, () -> allWords(binder)));
    }
    Context inside = binder.context();
    Exp body = prints ? printingBody(result, inside) : summingBody(result, inside);
    Type type = prints || result.kind().isNumber() ? result : Type.INT;
    Decl.Clause clause = new Decl.Clause(NONE, params, types.annotation(type), body);
    return new Decl.Fun(
        NONE, Synthetic.name(several && !dice.oneIn(4) ? "main" : "f"), List.of(clause));
  }

  private Param parameter(Binder binder) {
    Type type = types.scalar();
    if (type.equals(Type.CHAR) || type.equals(Type.STRING)) {
      type = Type.STRING;
      arguments.add(dice.pick(WORDS));
    } else {
      arguments.add(RandomConstants.value(type, context).toString());
    }
    return Synthetic.param(binder.name(type), types.annotation(type));
  }

  private Param allWords(Binder binder) {
    arguments.addAll(dice.several(0, 3, () -> dice.pick(WORDS)));
    Type type = Type.list(Type.STRING);
    return Synthetic.param(binder.name(type), types.annotation(type));
  }

  private static List<Binding> ownFunctions(Context inside) {
    return inside.scope().stream()
        .filter(each -> !each.isValue() && each.role() != Role.PRELUDE)
        .filter(each -> each.role() != Role.CONSTRUCTOR)
        .toList();
  }

  /** Prints what each function gives, does some work of its own, and prints each global. */
  private Exp printingBody(Type result, Context inside) {
    List<Item> items = new ArrayList<>();
    for (Binding function : ownFunctions(inside)) {
      items.addAll(Block.calls(function, inside.part(4)));
    }
    items.add(new Exp.Block(NONE, Block.statements(inside).items()));
    for (Binding global : inside.values()) {
      if (context.scope().contains(global)) {
        items.add(Observations.print(Synthetic.use(global.name()), global.type(), inside.sized(2)));
      }
    }
    items.add(Expressions.fitting(result, inside.part(3)));
    return new Exp.Block(NONE, items);
  }

  /** Without output, the result must depend on what each function gives. */
  private Exp summingBody(Type result, Context inside) {
    Exp sum = Expressions.exact(result, inside);
    if (!result.kind().isNumber()) {
      sum = Observations.digest(sum, result, inside.part(4));
    }
    for (Binding function : ownFunctions(inside)) {
      Context part = inside.part(4);
      for (Type type : Calls.instance(function, Map.of(), part).stream().toList()) {
        Exp digest = Observations.digest(Calls.call(function, type, part), type.result(), part);
        sum = binary(binary(sum, "*", literal(3)), "+", digest);
      }
    }
    return sum;
  }
}
