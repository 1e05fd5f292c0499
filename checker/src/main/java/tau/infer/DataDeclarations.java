package tau.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.resolve.Components;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Span;
import tau.syntax.Decl;
import tau.types.Kind;
import tau.types.Substitution;
import tau.types.Type;
import tau.types.TypeConstructor;
import tau.types.TypeTooLarge;
import tau.types.TypeVariable;
import tau.types.Unifier;
import tau.util.Lists;

/** Enters a program's data types and constructors. They see each other in any order. */
final class DataDeclarations {
  /** A type's parameter is passed on to another's, as it is or inside something larger. */
  private record Flow(int from, int to, boolean grows, Span span) {}

  private final Environment environment;
  private final DiagnosticLog errors;
  private final Map<TypeVariable, Integer> parameters = new HashMap<>();
  private final List<Flow> flows = new ArrayList<>();

  private DataDeclarations(Environment environment, DiagnosticLog errors) {
    this.environment = environment;
    this.errors = errors;
  }

  static void declare(List<Decl.Data> declarations, Environment environment, DiagnosticLog log) {
    DataDeclarations pass = new DataDeclarations(environment, log);
    List<TypeConstructor> types = Lists.map(declarations, pass::declareName);
    for (int i = 0; i < types.size(); i++) {
      try {
        pass.declareConstructors(declarations.get(i), types.get(i));
      } catch (TypeTooLarge tooLarge) {
        log.add(tooLarge.at(declarations.get(i).span()));
      }
    }
    pass.checkGrowth();
  }

  private TypeConstructor declareName(Decl.Data data) {
    TypeConstructor type = new TypeConstructor(data.name().text(), Kind.DATA, data.params().size());
    for (TypeVariable param : type.params()) {
      parameters.put(param, parameters.size());
    }
    environment.define(data.name().symbol(), type);
    return type;
  }

  private void declareConstructors(Decl.Data data, TypeConstructor type) {
    Annotations annotations = new Annotations(environment, errors, new Unifier(), 0);
    for (int i = 0; i < data.params().size(); i++) {
      annotations.define(data.params().get(i), type.params().get(i));
    }
    for (Decl.Variant variant : data.variants()) {
      List<Type> fields = annotations.read(variant.fields());
      Meaning constructor = new Meaning.Con(type.define(variant.name().text(), fields));
      environment.define(variant.name().symbol(), constructor);
      fields.forEach(this::noteFlows);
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
    List<List<Integer>> edges = Lists.map(parameters.keySet(), parameter -> new ArrayList<>());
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
