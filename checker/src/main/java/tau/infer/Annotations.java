package tau.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Wording;
import tau.syntax.Name;
import tau.syntax.Symbol;
import tau.syntax.TypeExp;
import tau.types.Type;
import tau.types.TypeConstructor;
import tau.types.Unifier;

/** Reads the types written in one top-level declaration, where a variable names one unknown. */
final class Annotations implements TypeExp.Visitor<Type> {
  private final Environment environment;
  private final DiagnosticLog log;
  private final Unifier unifier;
  private final int level;
  private final Map<String, Type> variables = new HashMap<>();

  Annotations(Environment environment, DiagnosticLog log, Unifier unifier, int level) {
    this.environment = environment;
    this.log = log;
    this.unifier = unifier;
    this.level = level;
  }

  /** Makes a variable stand for a parameter of a data type. */
  void define(Name variable, Type parameter) {
    variables.put(variable.text(), parameter);
  }

  Type read(TypeExp written) {
    return written.accept(this).from(written.span());
  }

  List<Type> read(List<TypeExp> written) {
    List<Type> types = new ArrayList<>();
    for (TypeExp each : written) {
      types.add(read(each));
    }
    return types;
  }

  @Override
  public Type visit(TypeExp.Named node) {
    String name = node.name().text();
    Symbol symbol = node.name().meaning();
    if (symbol != null && symbol.kind() == Symbol.Kind.TYPE_VARIABLE) {
      if (!variables.containsKey(name)) {
        variables.put(name, unifier.fresh(level));
      }
      return variables.get(name);
    }
    List<Type> arguments = read(node.arguments());
    TypeConstructor type = environment.typeConstructor(symbol);
    if (type == null) {
      return Type.ERROR;
    }
    int arity = type.params().size();
    if (arity != arguments.size()) {
      String takes = "`" + name + "` takes " + Wording.countOrNo(arity, "type argument");
      log.add(
          Diagnostic.error(node.span(), takes + " but is given " + arguments.size())
              .hint("write `" + type.of(type.params()) + "`"));
      return Type.ERROR;
    }
    return type.of(arguments);
  }

  @Override
  public Type visit(TypeExp.Tuple node) {
    return Type.tuple(read(node.items()));
  }

  @Override
  public Type visit(TypeExp.Function node) {
    return Type.function(read(node.params()), read(node.result()));
  }
}
