package tau.resolve;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Symbol;
import tau.syntax.TypeExp;
import tau.util.Lists;

/** Resolves the types written in one top-level declaration, where a variable has one symbol. */
final class TypeResolver {
  private final Scopes scopes;
  private final Map<String, Symbol> variables = new HashMap<>();

  /** The data type being declared, whose only variables are its parameters. */
  private @Nullable Name dataType;

  TypeResolver(Scopes scopes) {
    this.scopes = scopes;
  }

  /** One lower-case letter, with at most one digit. */
  static boolean isVariable(String name) {
    if (name.isEmpty() || !Character.isLowerCase(name.codePointAt(0))) {
      return false;
    }
    String rest = name.substring(name.offsetByCodePoints(0, 1));
    return rest.isEmpty() || (rest.length() == 1 && Character.isDigit(rest.charAt(0)));
  }

  /** The names of the type and of its constructors have their symbols already. */
  Decl.Data resolve(Decl.Data data) {
    dataType = data.name();
    if (Character.isLowerCase(data.name().text().codePointAt(0))) {
      scopes.errors.add(
          Diagnostic.error(data.name().span(), "a type's name cannot start in lower case")
              .hint("start it with a capital: lower case is for type variables"));
    }
    List<Name> params = Lists.map(data.params(), this::parameter);
    List<Decl.Variant> variants =
        Lists.map(
            data.variants(), old -> new Decl.Variant(old.span(), old.name(), all(old.fields())));
    return new Decl.Data(data.span(), data.name(), params, variants);
  }

  private Name parameter(Name param) {
    Symbol first = variables.get(param.text());
    if (first != null) {
      scopes.errors.add(
          Diagnostic.error(param.span(), "the type `" + param.text() + "` is declared twice")
              .label(first.span(), "also declared here"));
    } else if (!isVariable(param.text())) {
      scopes.errors.add(
          Diagnostic.error(param.span(), "`" + param.text() + "` cannot be a type variable")
              .hint(
                  NameErrors.VARIABLE_RULE
                      + ": rename it `"
                      + NameErrors.initial(param.text())
                      + "`"));
    }
    return variable(param);
  }

  private Name variable(Name name) {
    variables.putIfAbsent(
        name.text(), new Symbol(name.text(), 0, Symbol.Kind.TYPE_VARIABLE, name.span()));
    return new Name(name.span(), name.text(), variables.get(name.text()));
  }

  @Nullable TypeExp optional(@Nullable TypeExp type) {
    return type == null ? null : resolve(type);
  }

  List<TypeExp> all(List<TypeExp> types) {
    return Lists.map(types, this::resolve);
  }

  TypeExp resolve(TypeExp type) {
    if (type instanceof TypeExp.Named named) {
      Name name = resolve(named.name(), named.arguments().isEmpty());
      return new TypeExp.Named(type.span(), name, all(named.arguments()));
    } else if (type instanceof TypeExp.Function function) {
      return new TypeExp.Function(type.span(), all(function.params()), resolve(function.result()));
    }
    return new TypeExp.Tuple(type.span(), all(type.parts()));
  }

  private Name resolve(Name name, boolean bare) {
    if (name.meaning() != null) {
      return name;
    }
    if (bare
        && (variables.containsKey(name.text()) || (isVariable(name.text()) && dataType == null))) {
      return variable(name);
    }
    if (!bare || !isVariable(name.text()) || dataType == null) {
      return scopes.lookUpType(name);
    }
    if (scopes.isFirstReport(name)) {
      scopes.errors.add(
          Diagnostic.error(
              name.span(),
              "`" + name.text() + "` is not a parameter of `" + dataType.text() + "`"));
    }
    return name;
  }
}
