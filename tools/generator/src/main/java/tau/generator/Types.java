package tau.generator;

import static tau.source.Span.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tau.syntax.TypeExp;
import tau.types.DataTypes;
import tau.types.Kind;
import tau.types.Type;
import tau.types.TypeClass;
import tau.types.TypeConstructor;
import tau.util.Lists;

/** The types of one program: it picks them, knows their classes and writes them as annotations. */
final class Types {
  private static final List<Type> NUMBERS = List.of(Type.INT, Type.LONG, Type.DOUBLE, Type.NUM);

  private final Dice dice;
  private final Dialect dialect;
  private final List<TypeConstructor> declared = new ArrayList<>();
  private final Map<Type, String> variableNames = new HashMap<>();
  private final Map<Type, TypeClass> variableClasses = new HashMap<>();

  Types(Dice dice, Dialect dialect) {
    this.dice = dice;
    this.dialect = dialect;
  }

  Dice dice() {
    return dice;
  }

  Dialect dialect() {
    return dialect;
  }

  void declare(TypeConstructor type) {
    declared.add(type);
  }

  /** Lets annotations mention a type variable. Those of a local function have no name. */
  void name(Type variable, String name) {
    variableNames.put(variable, name);
  }

  void limit(Type variable, TypeClass members) {
    variableClasses.put(variable, members);
  }

  /** Whether the dialect has this type. */
  boolean allows(Type type) {
    return allowsOutermost(type) && allowsParts(type);
  }

  boolean allowsParts(Type type) {
    return Lists.all(type.arguments(), this::allows);
  }

  private boolean allowsOutermost(Type type) {
    return switch (type.kind()) {
      case INT, UNKNOWN -> true;
      case LONG, DOUBLE -> dialect.has(Feature.WIDE_NUMBERS);
      case NUM -> dialect.has(Extra.NUM);
      case BOOL -> dialect.has(Feature.BOOL);
      case CHAR, STRING -> dialect.has(Feature.TEXT);
      case UNIT -> dialect.has(Feature.UNIT);
      case ARRAY -> dialect.has(Feature.ARRAY) && canBeItem(type.item());
      case FUNCTION -> dialect.has(Feature.CLOSURE);
      case BUFFER -> false;
      case DATA ->
          isList(type)
              ? dialect.has(Extra.LIST)
              : isTuple(type) ? dialect.has(Extra.TUPLE) : declared.contains(type.constructor());
    };
  }

  Type number() {
    return dice.oneIn(3) ? Type.INT : dice.pick(Lists.filter(NUMBERS, this::allows));
  }

  /** The types that widen to this one. */
  List<Type> narrower(Type type) {
    return Lists.filter(NUMBERS, n -> allows(n) && n.kind().widensTo(type.kind()));
  }

  Type scalar() {
    return dice.either(6, this::number)
        .or(1, allows(Type.BOOL), () -> Type.BOOL)
        .or(1, allows(Type.STRING), () -> dice.oneIn(3) ? Type.CHAR : Type.STRING)
        .get();
  }

  /** Often the type of a value in scope, so that values get used. */
  Type any(Context context) {
    List<Binding> values = context.values();
    if (!values.isEmpty() && dice.oneIn(2)) {
      Type type = dice.pickLate(values).type();
      if (isSafe(type)) {
        return type;
      }
    }
    return built(2, List.of());
  }

  Type any(Context context, Predicate<Type> wanted) {
    return Stream.generate(() -> any(context))
        .limit(20)
        .filter(wanted)
        .findFirst()
        .orElse(Type.INT);
  }

  /** A new type, at most {@code depth} constructors deep, that may mention some variables. */
  Type built(int depth, List<Type> variables) {
    Dice.Choice<Type> choice =
        dice.either(14, this::scalar)
            .or(1, allows(Type.UNIT), () -> Type.UNIT)
            .or(14, !variables.isEmpty(), () -> dice.pick(variables));
    if (depth <= 0) {
      return choice.get();
    }
    Supplier<Type> part = () -> built(depth - 1, variables);
    return choice
        .or(2, dialect.has(Feature.ARRAY), () -> applied(DataTypes.ARRAY, part))
        .or(3, dialect.has(Extra.LIST), () -> applied(DataTypes.LIST, part))
        .or(2, dialect.has(Extra.TUPLE), () -> Type.tuple(dice.several(2, 3, part)))
        .or(5, !declared.isEmpty(), () -> applied(dice.pickLate(declared), part))
        .or(3, dialect.has(Feature.CLOSURE), () -> DataTypes.FUNCTION.of(dice.several(1, 3, part)))
        .get();
  }

  private Type applied(TypeConstructor constructor, Supplier<Type> part) {
    int arity = constructor.params().size();
    Type type = constructor.of(dice.several(arity, arity, part));
    boolean keyed = !constructor.isOpaque() || isComparable(type.item());
    return keyed && Lists.all(type.arguments(), this::canBeItem) ? type : scalar();
  }

  /** Whether a type may stand for a variable. */
  boolean fits(Type type, Type variable) {
    TypeClass members = variableClasses.get(variable);
    if (members == null) {
      return canBeItem(type);
    }
    return members == TypeClass.COMPARABLE ? isComparable(type) : isIn(members, type);
  }

  boolean canBeItem(Type type) {
    return type.kind() != Kind.UNIT || dialect.has(Extra.UNIT_ITEMS);
  }

  boolean isIn(TypeClass members, Type type) {
    return type.kind() == Kind.UNKNOWN
        ? variableClasses.get(type) == members
        : members.admits(type);
  }

  boolean isNumber(Type type) {
    return isIn(TypeClass.NUMBER, type);
  }

  boolean isComparable(Type type) {
    return dialect.has(Extra.STRUCTURAL)
        ? isComparable(type, new HashSet<>())
        : type.kind().isScalar() || variableClasses.containsKey(type);
  }

  private boolean isComparable(Type type, Set<Type> seen) {
    if (type.kind() == Kind.UNKNOWN) {
      return isNumber(type) || isIn(TypeClass.COMPARABLE, type);
    }
    List<Type> inside = new ArrayList<>(type.arguments());
    if (seen.add(type)) {
      type.constructor().constructors().forEach(each -> inside.addAll(each.fieldsIn(type)));
    }
    return TypeClass.COMPARABLE.admits(type) && Lists.all(inside, part -> isComparable(part, seen));
  }

  boolean isPrintable(Type type) {
    return dialect.has(Extra.STRUCTURAL) || type.kind().isScalar();
  }

  boolean canWrite(Type type) {
    return type.kind() == Kind.UNKNOWN
        ? variableNames.containsKey(type)
        : Lists.all(type.arguments(), this::canWrite);
  }

  /** Whether inference is sure to find this type: it can be written, or it is a bare variable. */
  boolean isSafe(Type type) {
    return type.kind() == Kind.UNKNOWN || canWrite(type);
  }

  @Nullable TypeExp annotation(Type type) {
    return dialect.has(Feature.ANNOTATION) && canWrite(type) ? write(type) : null;
  }

  TypeExp write(Type type) {
    List<TypeExp> parts = Lists.map(type.arguments(), this::write);
    if (type.kind() == Kind.FUNCTION) {
      int last = parts.size() - 1;
      return new TypeExp.Function(NONE, parts.subList(0, last), parts.get(last));
    }
    String name = variableNames.getOrDefault(type, type.constructor().name());
    return isTuple(type)
        ? new TypeExp.Tuple(NONE, parts)
        : new TypeExp.Named(NONE, Synthetic.name(name), parts);
  }

  static boolean isList(Type type) {
    return type.constructor() == DataTypes.LIST;
  }

  static boolean isTuple(Type type) {
    return DataTypes.isTuple(type.constructor());
  }

  static boolean mentions(Type type, Type part) {
    return type.equals(part) || Lists.any(type.arguments(), each -> mentions(each, part));
  }
}
