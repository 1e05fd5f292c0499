package tau.resolve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Symbol;
import tau.util.Lists;

/** Which top-level declaration uses which: the order of inference, and a check on globals. */
final class Dependencies {
  private record Node(Decl decl, List<Name> names, List<Name> uses) {}

  private final List<Node> nodes = new ArrayList<>();
  private final Map<Symbol, Integer> declaredBy = new HashMap<>();
  private final Map<Symbol, List<Name>> usesOf = new HashMap<>();

  Map<Symbol, List<Name>> uses() {
    return usesOf;
  }

  /** Declarations come in the order in which globals are initialised. */
  Decl add(Decl decl, List<Name> uses) {
    List<Name> names = decl.names();
    for (Name name : names) {
      declaredBy.put(name.symbol(), nodes.size());
      usesOf.put(name.symbol(), uses);
    }
    nodes.add(new Node(decl, names, uses));
    return decl;
  }

  List<List<Decl>> groups(DiagnosticLog errors) {
    List<List<Integer>> edges = Lists.map(nodes, this::targets);
    int[] latestGlobal = new int[nodes.size()];
    Arrays.fill(latestGlobal, -1);
    List<List<Decl>> groups = new ArrayList<>();
    for (List<Integer> component : Components.of(edges)) {
      int latest = -1;
      for (int member : component) {
        latest = Math.max(latest, isGlobal(member) ? member : -1);
        for (int target : edges.get(member)) {
          latest = Math.max(latest, latestGlobal[target]);
        }
      }
      for (int member : component) {
        latestGlobal[member] = latest;
      }
      groups.add(Lists.map(component, member -> nodes.get(member).decl()));
    }
    for (int i = 0; i < nodes.size(); i++) {
      if (isGlobal(i)) {
        checkInitialiser(i, latestGlobal, errors);
      }
    }
    return groups;
  }

  private List<Integer> targets(Node node) {
    return Lists.filter(
        Lists.map(node.uses(), use -> declaredBy.get(use.symbol())), Objects::nonNull);
  }

  private boolean isGlobal(int node) {
    return nodes.get(node).decl() instanceof Decl.Val;
  }

  /** An initialiser may not reach itself or a later global, even through functions. */
  private void checkInitialiser(int global, int[] latestGlobal, DiagnosticLog errors) {
    for (Name use : nodes.get(global).uses()) {
      Integer target = declaredBy.get(use.symbol());
      if (target != null && latestGlobal[target] >= global) {
        boolean direct = isGlobal(target) && target >= global;
        Name late = direct ? use : nodes.get(latestGlobal[target]).names().get(0);
        boolean itself = (direct ? target : latestGlobal[target]) == global;
        String reader = direct ? "this" : "`" + use.text() + "`";
        errors.add(
            Diagnostic.error(use.span(), "`" + late.text() + "` is used before it has a value")
                .label(use.span(), reader + " needs `" + late.text() + "`")
                .label(late.symbol().span(), itself ? "still being initialised" : "set later")
                .hint(
                    itself
                        ? "only a `fun` can refer to itself"
                        : "globals are initialised from the top; move `" + late.text() + "` up"));
        return;
      }
    }
  }
}
