package tau.infer;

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
import tau.util.Lists;

/** Reads the types written in one top-level declaration, where a variable names one unknown. */
final class Annotations {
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
    if (written instanceof TypeExp.Function function) {
      return Type.function(read(function.params()), read(function.result())).from(written.span());
    }
    Type type =
        written instanceof TypeExp.Named named ? named(named) : Type.tuple(read(written.parts()));
    return type.from(written.span());
  }

  List<Type> read(List<TypeExp> written) {
    return Lists.map(written, this::read);
  }

  private Type named(TypeExp.Named node) {
    String name = node.name().text();
    Symbol symbol = node.name().meaning();
    if (symbol != null && symbol.kind() == Symbol.Kind.TYPE_VARIABLE) {
      return variables.computeIfAbsent(name, first -> unifier.fresh(level));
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
}
