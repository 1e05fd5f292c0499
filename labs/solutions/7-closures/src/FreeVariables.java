import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the locals that a closure uses, even in a closure inside it, and does not declare. */
final class FreeVariables extends Rewriter {
  private final Set<Binding> bound = new HashSet<>();
  private final Set<Binding> free = new LinkedHashSet<>();

  static List<Binding> of(Term.Lambda closure) {
    FreeVariables search = new FreeVariables();
    search.rewrite(closure);
    return List.copyOf(search.free);
  }

  @Override
  Binding bind(Binding binding) {
    bound.add(binding);
    return binding;
  }

  @Override
  Binding use(Binding binding) {
    if (!bound.contains(binding) && !binding.isGlobal()) free.add(binding);
    return binding;
  }
}
