import java.util.HashMap;
import java.util.Map;

/** Copies a term, with a new binding for each variable and label that it declares. */
class Copier extends Rewriter {
  private final Map<Binding, Binding> copies = new HashMap<>();

  @Override
  Binding bind(Binding binding) {
    copies.put(binding, new Binding(binding.kind, binding.name, type(binding.type)));
    return copies.get(binding);
  }

  @Override
  Binding use(Binding binding) {
    return copies.getOrDefault(binding, binding);
  }
}
