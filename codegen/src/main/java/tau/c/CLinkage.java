package tau.c;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.source.Source;
import tau.source.SourceNames;
import tau.syntax.Symbol;
import tau.typed.Variable;

/** What a program's functions share: their names, the globals, the objects and the sites. */
final class CLinkage {
  private final CNames names = new CNames(null);
  private final Sites sites = new Sites();
  private final Layouts layouts = new Layouts();
  private final Map<Source, String> files = new HashMap<>();
  private final Map<Symbol, CoreFunction> functions = new HashMap<>();
  private final Map<Symbol, String> functionNames = new HashMap<>();
  private final Map<Variable, String> globalNames = new HashMap<>();
  private final Map<Variable, String> usedGlobals = new LinkedHashMap<>();
  private final Set<Symbol> used = new HashSet<>();
  private final Deque<CoreFunction> wanted = new ArrayDeque<>();

  CLinkage(CoreProgram program) {
    for (CoreFunction function : program.functions()) {
      boolean initialiser = function.role() == CoreFunction.Role.INITIALISER;
      String name = names.fresh(initialiser ? "globals" : function.symbol().name());
      functions.put(function.symbol(), function);
      functionNames.put(function.symbol(), name);
    }
    program.globals().forEach(global -> globalNames.put(global, names.fresh(global.name())));
    SourceNames sourceNames = new SourceNames(program.files());
    program.files().forEach(file -> files.put(file, sourceNames.of(file)));
  }

  Sites sites() {
    return sites;
  }

  Layouts layouts() {
    return layouts;
  }

  CNames localNames() {
    return new CNames(names);
  }

  String fileName(Source file) {
    return files.getOrDefault(file, file.name());
  }

  /** Gives a function's name, and queues the function to be written. */
  String function(Symbol symbol) {
    if (used.add(symbol)) {
      wanted.add(Objects.requireNonNull(functions.get(symbol)));
    }
    return Objects.requireNonNull(functionNames.get(symbol));
  }

  /** A function that has been named and not yet written, if there is one. */
  @Nullable CoreFunction nextWanted() {
    return wanted.poll();
  }

  String global(Variable global) {
    return usedGlobals.computeIfAbsent(global, globalNames::get);
  }

  String globalDeclarations() {
    StringBuilder out = new StringBuilder();
    usedGlobals.forEach(
        (global, name) -> out.append("static " + CType.of(global.type()) + " " + name + ";\n"));
    return out.isEmpty() ? "" : out + "\n";
  }

  /** Where the collector finds the globals. */
  String globalRoots() {
    StringBuilder out = new StringBuilder("Ref *const global_roots[] = {");
    usedGlobals.forEach(
        (global, name) ->
            out.append(CType.of(global.type()) == CType.REF ? "&" + name + ", " : ""));
    return out + "NULL};\n\n";
  }
}
