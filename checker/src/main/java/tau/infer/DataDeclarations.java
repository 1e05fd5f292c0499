package tau.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.resolve.Components;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.types.Kind;
import tau.types.Substitution;
import tau.types.Type;
import tau.types.TypeConstructor;
import tau.types.TypeVariable;

/** Enters a program's data types and constructors. They see each other in any order. */
final class DataDeclarations {
  /** A type's parameter is passed on to another's, as it is or inside something larger. */
  private record Flow(int from, int to, boolean grows, Span span) {}

  private final Environment environment;
  private final List<Diagnostic> errors = new ArrayList<>();
  private final Map<TypeVariable, Integer> parameters = new HashMap<>();
  private final List<Flow> flows = new ArrayList<>();

  private DataDeclarations(Environment environment) {
    this.environment = environment;
  }

  static void declare(List<Decl.Data> declarations, Environment environment) {
    DataDeclarations pass = new DataDeclarations(environment);
    List<TypeConstructor> types = new ArrayList<>();
    Map<String, Name> names = new HashMap<>();
    for (Decl.Data data : declarations) {
      types.add(pass.declareName(data, names));
    }
    for (int i = 0; i < types.size(); i++) {
      try {
        pass.declareConstructors(declarations.get(i), types.get(i));
      } catch (Rejection rejection) {
        pass.errors.addAll(rejection.diagnostics());
      }
    }
    pass.checkGrowth();
    Rejection.throwIfAny(pass.errors);
  }

  private TypeConstructor declareName(Decl.Data data, Map<String, Name> names) {
    requireFirst(data.name(), names);
    if (Annotations.isVariable(data.name())) {
      errors.add(
          Diagnostic.error(data.name().span(), "a type's name cannot start in lower case")
              .hint("in a type, such a name is a type variable"));
    }
    Map<String, Name> params = new HashMap<>();
    for (Name param : data.params()) {
      requireFirst(param, params);
      if (!Annotations.isVariable(param)) {
        errors.add(Diagnostic.error(param.span(), "a type variable must start in lower case"));
      }
    }
    TypeConstructor type = new TypeConstructor(data.name().text(), Kind.DATA, data.params().size());
    for (TypeVariable param : type.params()) {
      parameters.put(param, parameters.size());
    }
    environment.define(type);
    return type;
  }

  private void requireFirst(Name name, Map<String, Name> earlier) {
    Name first = earlier.putIfAbsent(name.text(), name);
    if (first != null) {
      errors.add(
          Diagnostic.error(name.span(), "the type `" + name.text() + "` is declared twice")
              .label(first.span(), "also declared here"));
    }
  }

  private void declareConstructors(Decl.Data data, TypeConstructor type) {
    Annotations annotations =
        new Annotations(environment) {
          @Override
          Type variable(Name name) {
            for (int i = 0; i < data.params().size(); i++) {
              if (data.params().get(i).text().equals(name.text())) {
                return type.params().get(i);
              }
            }
            throw unknown(name, "`" + name.text() + "` is not a parameter of `" + type.name() + "`")
                .rejection();
          }
        };
    for (Decl.Variant variant : data.variants()) {
      List<Type> fields = annotations.read(variant.fields());
      Meaning constructor = new Meaning.Con(type.define(variant.name().text(), fields));
      environment.define(variant.name().symbol(), constructor);
      for (Type field : fields) {
        noteFlows(field);
      }
    }
  }

  private void noteFlows(Type field) {
    List<TypeVariable> params = field.constructor().params();
    for (int i = 0; i < field.arguments().size(); i++) {
      Type argument = field.arguments().get(i);
      Integer to = i < params.size() ? parameters.get(params.get(i)) : null;
      if (to != null) {
        for (TypeVariable variable : Substitution.variablesOf(argument)) {
          boolean grows = argument.kind() != Kind.UNKNOWN;
          flows.add(new Flow(parameters.getOrDefault(variable, to), to, grows, field.origin()));
        }
      }
      noteFlows(argument);
    }
  }

  /** A flow that grows, on a cycle, would need infinitely many instances of a type. */
  private void checkGrowth() {
    List<List<Integer>> edges = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      edges.add(new ArrayList<>());
    }
    for (Flow flow : flows) {
      edges.get(flow.from()).add(flow.to());
    }
    int[] cycle = new int[edges.size()];
    for (List<Integer> component : Components.of(edges)) {
      for (int member : component) {
        cycle[member] = component.get(0);
      }
    }
    for (Flow flow : flows) {
      if (flow.grows() && cycle[flow.from()] == cycle[flow.to()]) {
        errors.add(
            Diagnostic.error(flow.span(), "this nests ever larger instances of a type in itself")
                .hint("each instance is compiled on its own, so there must be finitely many"));
        return;
      }
    }
  }
}
