import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The graph with an edge from each function or global to each of those that it names. */
final class Dependencies {
  private final List<Decl> decls;
  private final Map<String, List<Decl>> edges = new HashMap<>();

  Dependencies(List<Decl> decls) {
    this.decls = decls;
    for (Decl decl : decls) {
      List<String> names = new FreeNames().of(decl).toList();
      edges.put(decl.name(), decls.stream().filter(other -> names.contains(other.name())).toList());
    }
  }

  List<Decl> of(Decl decl) {
    return edges.get(decl.name());
  }

  /** An initialiser may reach only the globals above it, since only those have a value yet. */
  void checkOrderOfGlobals() {
    Set<Decl> safe = new HashSet<>();
    for (Decl decl : decls) {
      if (decl instanceof Decl.Val) {
        search(decl, decl, safe);
        safe.add(decl);
      }
    }
  }

  /** A depth-first search. {@code safe} holds the earlier globals, and the functions met so far. */
  private void search(Decl global, Decl from, Set<Decl> safe) {
    for (Decl next : of(from)) {
      if (!safe.add(next)) continue;
      if (next instanceof Decl.Val) {
        throw new CompileError(global.line(), next.name() + " has no value yet");
      }
      search(global, next, safe);
    }
  }
}
