package tau.c;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.source.Host;
import tau.syntax.Symbol;
import tau.typed.Function;
import tau.typed.Variable;

/**
 * From the last tree to one C file: the run-time library, then the program's objects, its functions
 * and the tables that describe them to the library.
 */
public final class CBackend {
  private static final String BANNER =
      """
      /* Compiled by Tau. The run-time library comes first, and then the program.
         Build it with: cc -O2 Tau.c -lm */

      """;

  private final CoreProgram program;
  private final CLinkage linkage;
  private final CRuntime library;

  private CBackend(CoreProgram program, Host host) {
    this.library = new CRuntime(host);
    this.program = program;
    this.linkage = new CLinkage(program);
  }

  /** A program with no entry has no {@code main} in C either. */
  public static CProgram emit(CoreProgram program, Optional<Function> entry, Host host) {
    JvmOnly.refuse(program);
    return new CBackend(program, host).emit(entry.map(function -> function.symbol().name()));
  }

  private CProgram emit(Optional<String> entry) {
    String runner = entry.map(name -> MainFunction.runner(program, name, linkage)).orElse("");
    String own = "/* ---- The program ---- */\n\n" + functions() + runner;
    library.supply(own);
    boolean hasHeap = library.mentions("allocate");
    String main = entry.isPresent() ? MainFunction.main(hasHeap) : "";
    library.supply(main);
    String tables = linkage.sites().table() + (hasHeap ? linkage.globalRoots() : "");
    return new CProgram(BANNER + library.text(), own + tables + main, linkage.sites().calls());
  }

  /** The user's functions and all that they reach, in the program's order. */
  private String functions() {
    for (CoreFunction function : program.functions()) {
      if (function.role() != CoreFunction.Role.INTERNAL) {
        linkage.function(function.symbol());
      }
    }
    Safepoints safepoints = new Safepoints(program);
    Map<Symbol, CEmitter.Definition> emitted = new HashMap<>();
    for (CoreFunction next = linkage.nextWanted(); next != null; next = linkage.nextWanted()) {
      Operands.Ordered ordered = Operands.name(next);
      Set<Variable> roots = Roots.of(ordered.tree(), safepoints);
      emitted.put(next.symbol(), CEmitter.emit(ordered, roots, linkage));
    }
    StringBuilder heads = new StringBuilder();
    StringBuilder bodies = new StringBuilder();
    for (CoreFunction function : program.functions()) {
      CEmitter.Definition definition = emitted.get(function.symbol());
      if (definition != null) {
        heads.append(definition.head()).append(";\n");
        bodies.append(CSyntax.comment(function.title())).append('\n').append(definition.head());
        bodies.append(" {\n").append(definition.body()).append("}\n\n");
      }
    }
    return heads + "\n" + linkage.globalDeclarations() + linkage.layouts().definitions() + bodies;
  }
}
