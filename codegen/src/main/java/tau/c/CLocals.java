package tau.c;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import tau.runtime.Frame;
import tau.typed.Variable;

/**
 * One function's variables and its frame on the shadow stack. A root lives in a slot of the frame,
 * where the collector can change it, and its C variable points there: {@code Ref *xs_ =
 * &fp[0].ref}. Slots are taken and freed as scopes nest, so those in use are always the first few.
 */
final class CLocals {
  /**
   * Frames are padded in step with C's, so that the shadow stack overflows before C's stack does.
   */
  private static final int VARIABLES_PER_SLOT = 4;

  private final CWriter code;
  private final CLinkage linkage;
  private final Set<Variable> roots;
  private final CNames names;
  private final CWriter.Line frameSize;
  private final Map<Variable, String> places = new HashMap<>();
  private final Map<Variable, Runnable> ifNeverRead = new HashMap<>();
  private final Map<Sites.SiteRow, Integer> sites = new LinkedHashMap<>();
  private int variables;
  private int temporaries;
  private int slotsInUse;
  private int slotsNeeded;

  CLocals(CWriter code, CLinkage linkage, Set<Variable> roots) {
    this.code = code;
    this.linkage = linkage;
    this.roots = roots;
    this.names = linkage.localNames();
    this.frameSize = code.blank();
  }

  /** Gives the parameter's declaration. One that is a root is copied to its slot. */
  String parameter(Variable param) {
    boolean root = isRoot(param);
    String name = root ? names.fresh(param.name() + "_in") : newName(param);
    if (root) {
      code.line(define(param) + name + ";");
      bound(param);
    } else {
      places.put(param, name);
      excuseIfNeverRead(param);
    }
    return CType.of(param.type()) + " " + name;
  }

  private boolean isRoot(Variable variable) {
    return roots.contains(variable);
  }

  /** Gives the start of a statement that declares the variable and gives it its value. */
  String define(Variable variable) {
    if (isRoot(variable)) {
      return declare(variable);
    }
    places.put(variable, newName(variable));
    return CType.of(variable.type()) + " " + place(variable) + " = ";
  }

  /** Declares the variable, and gives the start of a statement that assigns it. */
  String declare(Variable variable) {
    String name = newName(variable);
    if (isRoot(variable)) {
      code.line("Ref *" + name + " = &fp[" + slotsInUse + "].ref;");
      slotsNeeded = Math.max(slotsNeeded, slotsInUse + 1);
    } else {
      code.line(CType.of(variable.type()) + " " + name + ";");
    }
    places.put(variable, isRoot(variable) ? "*" + name : name);
    excuseIfNeverRead(variable);
    return place(variable) + " = ";
  }

  /** The variable has its value, so from here on the collector may look at its slot. */
  void bound(Variable variable) {
    slotsInUse += isRoot(variable) ? 1 : 0;
    if (code.isReachable()) {
      excuseIfNeverRead(variable);
    }
  }

  private void excuseIfNeverRead(Variable variable) {
    CWriter.Line line = code.blank();
    String name = place(variable).replace("*", "");
    ifNeverRead.putIfAbsent(variable, () -> line.set("(void)" + name + ";"));
  }

  private String newName(Variable variable) {
    variables++;
    return variable.name().equals(Operands.TEMPORARY)
        ? "t" + ++temporaries
        : names.fresh(variable.name());
  }

  String read(Variable variable) {
    ifNeverRead.remove(variable);
    return place(variable);
  }

  /** What stands on the left of an assignment. */
  String place(Variable variable) {
    return variable.isGlobal()
        ? linkage.global(variable)
        : Objects.requireNonNull(places.get(variable));
  }

  /** Gives what to hand to {@link #leave} at the end of a scope. */
  int enter() {
    return slotsInUse;
  }

  void leave(int scope) {
    slotsInUse = scope;
  }

  /** The number of a site here. Where the function has nothing left to do, it needs no roots. */
  int site(Optional<Frame> call, boolean last) {
    Sites.SiteRow site = new Sites.SiteRow(last ? 0 : slotsInUse, call);
    return sites.computeIfAbsent(site, added -> linkage.sites().count() + sites.size());
  }

  /**
   * Fills in the frame's size and marks unread variables, both known only at the function's end.
   */
  void finish() {
    int size = slotsNeeded + variables / VARIABLES_PER_SLOT + 2;
    frameSize.set(sites.isEmpty() ? "(void)fp;" : "enum { FRAME = " + size + " };");
    sites.keySet().forEach(site -> linkage.sites().add(size, site));
    ifNeverRead.values().forEach(Runnable::run);
  }
}
