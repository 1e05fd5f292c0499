package tau.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Symbol;
import tau.syntax.TypeExp;

/** Resolves the types written in one top-level declaration, where a variable has one symbol. */
final class TypeResolver implements TypeExp.Visitor<TypeExp> {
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
    List<Name> params = new ArrayList<>();
    for (Name param : data.params()) {
      checkParameter(param);
      params.add(variable(param));
    }
    List<Decl.Variant> variants = new ArrayList<>();
    for (Decl.Variant variant : data.variants()) {
      variants.add(new Decl.Variant(variant.span(), variant.name(), all(variant.fields())));
    }
    return new Decl.Data(data.span(), data.name(), params, variants);
  }

  private void checkParameter(Name param) {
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
  }

  private Name variable(Name name) {
    variables.putIfAbsent(
        name.text(), new Symbol(name.text(), 0, Symbol.Kind.TYPE_VARIABLE, name.span()));
    return new Name(name.span(), name.text(), variables.get(name.text()));
  }

  @Nullable TypeExp optional(@Nullable TypeExp type) {
    return type == null ? null : type.accept(this);
  }

  List<TypeExp> all(List<TypeExp> types) {
    List<TypeExp> resolved = new ArrayList<>();
    for (TypeExp type : types) {
      resolved.add(type.accept(this));
    }
    return resolved;
  }

  @Override
  public TypeExp visit(TypeExp.Named node) {
    return new TypeExp.Named(
        node.span(), resolve(node.name(), node.arguments().isEmpty()), all(node.arguments()));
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

  @Override
  public TypeExp visit(TypeExp.Tuple node) {
    return new TypeExp.Tuple(node.span(), all(node.items()));
  }

  @Override
  public TypeExp visit(TypeExp.Function node) {
    return new TypeExp.Function(node.span(), all(node.params()), node.result().accept(this));
  }
}
