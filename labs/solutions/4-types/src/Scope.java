import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The bindings that can be seen at one place, the innermost first. A scope never changes. */
record Scope(List<Binding> bindings) {
  static final Scope EMPTY = new Scope(List.of());

  Scope with(List<Binding> inner) {
    return new Scope(Stream.concat(inner.stream(), bindings.stream()).toList());
  }

  Optional<Binding> find(String name) {
    return bindings.stream().filter(binding -> binding.name.equals(name)).findFirst();
  }

  Binding get(int line, String name) {
    return find(name).orElseThrow(() -> new CompileError(line, "there is no " + name + " here"));
  }

  /** Adds a name to those that are declared side by side, as parameters are. */
  static void declare(Set<String> names, int line, String name) {
    if (!names.add(name)) throw new CompileError(line, name + " is declared twice");
  }
}
