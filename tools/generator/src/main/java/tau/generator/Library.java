package tau.generator;

import static tau.source.Span.NONE;
import static tau.types.Type.BOOL;
import static tau.types.Type.CHAR;
import static tau.types.Type.DOUBLE;
import static tau.types.Type.INT;
import static tau.types.Type.LONG;
import static tau.types.Type.STRING;
import static tau.types.Type.UNIT;
import static tau.types.Type.list;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import tau.generator.Binding.Role;
import tau.syntax.Decl;
import tau.syntax.TypeExp;
import tau.types.DataTypes;
import tau.types.Kind;
import tau.types.Substitution;
import tau.types.Type;
import tau.types.TypeClass;
import tau.types.TypeConstructor;
import tau.types.TypeVariable;
import tau.util.Lists;

/** The functions of the prelude and of Java that take any arguments of the right types. */
final class Library {
  private record Method(String target, Type type) {}

  private static final List<Method> METHODS =
      List.of(
          new Method("Math.floorMod", function(INT, INT, INT)),
          new Method("Long.rotateLeft", function(LONG, INT, LONG)),
          new Method("Math.copySign", function(DOUBLE, DOUBLE, DOUBLE)),
          new Method("Character.isLetter", function(CHAR, BOOL)),
          new Method("Integer.toHexString", function(INT, STRING)),
          new Method("Boolean.parseBoolean", function(STRING, BOOL)),
          new Method("Thread.onSpinWait", function(UNIT)));

  private final Types types;
  private final List<Binding> functions = new ArrayList<>();

  private Library(Types types) {
    this.types = types;
  }

  /** Those of the prelude that the dialect has. Its data types are declared too. */
  static List<Binding> prelude(Types types) {
    Library library = new Library(types);
    if (types.dialect().has(Feature.INPUT_OUTPUT)) {
      library.add("readInt", INT);
      library.add("readDouble", DOUBLE);
    }
    if (types.dialect().has(Extra.PRELUDE)) {
      library.addScalarsAndLists();
      library.addOptionsAndMaps();
    }
    return library.functions;
  }

  /** Whether it is {@code min} or {@code max}, whose arguments meet as operands do. */
  static boolean widens(Binding function) {
    return function.name().equals("min") || function.name().equals("max");
  }

  private void addScalarsAndLists() {
    Type a = TypeVariable.generic();
    Type b = TypeVariable.generic();
    Type number = limited(TypeClass.NUMBER);
    Type ordered = limited(TypeClass.COMPARABLE);
    add("abs", number, number);
    add("min", ordered, ordered, ordered);
    add("max", ordered, ordered, ordered);
    add("sqrt", DOUBLE, DOUBLE);
    add("floor", DOUBLE, DOUBLE);
    add("join", list(STRING), STRING, STRING);
    add("map", list(a), function(a, b), list(b));
    add("filter", list(a), function(a, BOOL), list(a));
    add("each", list(a), function(a, UNIT), UNIT);
    add("fold", list(a), b, function(b, a, b), b);
    add("reverse", list(a), list(a));
    add("sort", list(ordered), list(ordered));
  }

  private void addOptionsAndMaps() {
    TypeConstructor option = new TypeConstructor("Option", Kind.DATA, 1);
    option.define("None", List.of());
    option.define("Some", List.copyOf(option.params()));
    types.declare(option);
    add("parseInt", STRING, option.of(INT));
    add("readLine", option.of(STRING));

    TypeConstructor maps = new TypeConstructor("Map", Kind.DATA, 2);
    maps.makeOpaque();
    types.declare(maps);
    Type key = limited(TypeClass.COMPARABLE);
    Type value = TypeVariable.generic();
    Type map = maps.of(key, value);
    add("put", map, key, value, map);
    add("get", map, key, option.of(value));
    add("remove", map, key, map);
    add("entries", map, list(Type.tuple(List.of(key, value))));
  }

  private Type limited(TypeClass members) {
    Type variable = TypeVariable.generic();
    types.limit(variable, members);
    return variable;
  }

  private void add(String name, Type... paramsAndResult) {
    Type type = function(paramsAndResult);
    if (types.allowsParts(type)) {
      List<Type> generics = List.copyOf(new LinkedHashSet<>(Substitution.variablesOf(type)));
      functions.add(new Binding(name, Role.PRELUDE, type, generics));
    }
  }

  private static Type function(Type... paramsAndResult) {
    return DataTypes.FUNCTION.of(paramsAndResult);
  }

  /** Declares a Java method under this name. */
  static Declared extern(String name, Types types) {
    Method method =
        types.dice().pick(Lists.filter(METHODS, each -> types.allowsParts(each.type())));
    List<TypeExp> params = Lists.map(method.type().params(), types::write);
    TypeExp result = types.write(method.type().result());
    Decl declaration =
        new Decl.Extern(NONE, Synthetic.name(name), params, result, "java.lang." + method.target());
    return new Declared(declaration, List.of(new Binding(name, Role.FUNCTION, method.type())));
  }
}
