package tau.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.source.Spelling;
import tau.source.Wording;
import tau.syntax.Name;
import tau.syntax.TypeExp;
import tau.types.Type;
import tau.types.TypeConstructor;

/** Reads the types written in one top-level declaration, where a variable names one unknown. */
abstract class Annotations implements TypeExp.Visitor<Type> {
  private static final List<String> SCALARS =
      List.of("Int", "Long", "Double", "Num", "Bool", "Char", "String", "Unit");

  private final Environment environment;
  private final Map<String, Type> variables = new HashMap<>();

  Annotations(Environment environment) {
    this.environment = environment;
  }

  /** The type for a variable's first mention. */
  abstract Type variable(Name name);

  static boolean isVariable(Name name) {
    return Character.isLowerCase(name.text().codePointAt(0));
  }

  final Type read(TypeExp written) {
    return written.accept(this).from(written.span());
  }

  final List<Type> read(List<TypeExp> written) {
    List<Type> types = new ArrayList<>();
    for (TypeExp each : written) {
      types.add(read(each));
    }
    return types;
  }

  @Override
  public final Type visit(TypeExp.Named node) {
    String name = node.name().text();
    if (isVariable(node.name()) && node.arguments().isEmpty()) {
      if (!variables.containsKey(name)) {
        variables.put(name, variable(node.name()));
        warnIfLikeAType(node.name());
      }
      return variables.get(name);
    }
    TypeConstructor type = environment.type(name);
    if (type == null) {
      throw unknown(node.name(), "there is no type `" + name + "`").rejection();
    }
    int arity = type.params().size();
    if (arity != node.arguments().size()) {
      String given = " but is given " + node.arguments().size();
      throw Diagnostic.error(
              node.span(),
              "`" + name + "` takes " + Wording.countOrNo(arity, "type argument") + given)
          .hint("write `" + type.of(type.params()) + "`")
          .rejection();
    }
    return type.of(read(node.arguments()));
  }

  final Diagnostic unknown(Name name, String message) {
    Diagnostic error = Diagnostic.error(name.span(), message);
    String meant = inTau(name.text());
    if (meant.equals(name.text())) {
      meant = Spelling.closest(meant, environment.typeNames()).orElse("");
    }
    return meant.isEmpty() ? error : error.hint("did you mean `" + meant + "`?");
  }

  /** {@code x: double} takes any type, and so is an Int unless something says otherwise. */
  private void warnIfLikeAType(Name variable) {
    String name = variable.text();
    String meant = inTau(Character.toUpperCase(name.charAt(0)) + name.substring(1));
    if (SCALARS.contains(meant)) {
      environment.warnings.add(
          Diagnostic.warning(variable.span(), "`" + name + "` is a type variable, not a type")
              .hint("did you mean `" + meant + "`? A type's name starts with a capital"));
    }
  }

  private static String inTau(String typeName) {
    return switch (typeName) {
      case "Integer" -> "Int";
      case "Boolean" -> "Bool";
      case "Float", "Real" -> "Double";
      case "Str" -> "String";
      case "Void" -> "Unit";
      default -> typeName;
    };
  }

  @Override
  public final Type visit(TypeExp.Tuple node) {
    return Type.tuple(read(node.items()));
  }

  @Override
  public final Type visit(TypeExp.Function node) {
    return Type.function(read(node.params()), read(node.result()));
  }
}
