import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Copies each function for each type that it is used at. No unknown is left for the emitter. */
final class Monomorphiser extends Copier {
  /** A function, and a type with no unknowns that it is used at. */
  private record Instance(Binding function, Type type) {}

  private final Unifier unifier;
  private final Map<Instance, Binding> instances = new HashMap<>();
  private final Deque<Instance> work = new ArrayDeque<>();

  /** For each local function in scope, the variable for each type that has been asked for. */
  private final Map<Binding, Map<Type, Binding>> locals = new HashMap<>();

  /** What the type parameters stand for in the copy that is being made. */
  private Map<Type, Type> substitution = Map.of();

  Monomorphiser(Unifier unifier) {
    this.unifier = unifier;
  }

  Program run(Program program) {
    List<Binding> globals = program.globals().stream().map(this::bind).toList();
    Map<String, Function> originals = new HashMap<>();
    program.functions().forEach(function -> originals.put(function.binding().name, function));
    for (String root : List.of(originals.containsKey("main") ? "main" : "f", Program.INITIALISER)) {
      if (originals.containsKey(root)) {
        Binding function = originals.get(root).binding();
        request(new Instance(function, type(function.type)), root);
      }
    }
    List<Function> functions = new ArrayList<>();
    while (!work.isEmpty()) {
      Instance next = work.remove();
      Function copy = copy(originals.get(next.function().name), next.type());
      functions.add(new Function(instances.get(next), copy.params(), copy.body()));
    }
    return new Program(globals, functions);
  }

  /** The binding of an instance. One that is new gets this name, and joins the work list. */
  private Binding request(Instance instance, String name) {
    if (!instances.containsKey(instance)) {
      instances.put(instance, new Binding(Binding.Kind.FUN, name, instance.type()));
      work.add(instance);
    }
    return instances.get(instance);
  }

  private Function copy(Function function, Type type) {
    Map<Type, Type> outer = substitution;
    substitution = new HashMap<>(outer);
    substitution.putAll(unifier.resolve(function.binding().type).match(type));
    Function copy = rewrite(function);
    substitution = outer;
    return copy;
  }

  @Override
  Type type(Type type) {
    return unifier.resolve(type)
        .substitute(unknown -> substitution.getOrDefault(unknown, unifier.byDefault(unknown)));
  }

  @Override
  public Term visit(Term.Call e) {
    List<Term> arguments = rewrite(e.arguments());
    Type type = Type.function(Term.types(arguments), type(e.type()));
    String name = e.function().name + "$" + instances.size();
    return new Term.Call(type.result(), request(new Instance(e.function(), type), name), arguments);
  }

  /** The rest of the block goes first: only then is it known which copies it asks for. */
  @Override
  public Term visit(Term.Let e) {
    if (!(e.value() instanceof Term.Lambda closure) || e.variable().isMutable()) {
      return super.visit(e);
    }
    locals.put(e.variable(), new LinkedHashMap<>());
    Term rest = rewrite(e.body());
    for (Binding variable : locals.remove(e.variable()).values()) {
      rest = new Term.Let(variable, new Term.Lambda(copy(closure.function(), variable.type)), rest);
    }
    return rest;
  }

  @Override
  public Term visit(Term.Load e) {
    if (!locals.containsKey(e.variable())) return super.visit(e);
    Map<Type, Binding> asked = locals.get(e.variable());
    return Term.load(asked.computeIfAbsent(type(e.type()), t -> Binding.val(e.variable().name, t)));
  }
}
