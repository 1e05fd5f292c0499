package tau.repl;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;
import tau.util.Lists;

/**
 * Joins an entry to what was declared before. A function that exists keeps its symbol, so that its
 * callers see the change, and those callers are checked and compiled again with the entry.
 */
final class Redefinition {
  private static final Source EARLIER = Source.library("earlier entries", "");

  private final Definitions definitions;
  private final Set<Symbol> changed = new HashSet<>();
  private final List<Decl.Fun> callers;
  private final Program program;
  private Span blamed = Span.NONE;

  /** Clauses that are {@code typed} add to a function; a file replaces it. */
  Redefinition(Definitions definitions, Program entry, Source typed) {
    this.definitions = definitions;
    List<SourceFile> files = new ArrayList<>();
    for (SourceFile file : entry.files()) {
      boolean adds = file.source().equals(typed);
      List<Decl> fresh = Lists.filter(file.declarations(), this::isNew);
      files.add(new SourceFile(file.source(), Lists.map(fresh, decl -> join(decl, adds))));
    }
    callers = definitions.callersOf(changed);
    files.add(0, new SourceFile(EARLIER, Lists.concat(definitions.operators(), callers)));
    program = new Program(files);
  }

  /** The entry, after a file of the earlier declarations that it needs. */
  Program program() {
    return program;
  }

  /** A type that is declared again as it was stays the same type, so its values still fit. */
  private boolean isNew(Decl decl) {
    return !(decl instanceof Decl.Data data
        && definitions.isDeclared(data)
        && !definitions.isChanged(data));
  }

  private Decl join(Decl decl, boolean adds) {
    if (decl instanceof Decl.Data data && definitions.isChanged(data)) {
      throw Diagnostic.error(
              data.name().span(), "the type `" + data.name().text() + "` is declared already")
          .hint("its values may still be in use; `:reset` forgets everything")
          .rejection();
    }
    if (!(decl instanceof Decl.Fun fun)) {
      return decl;
    }
    Decl.Fun old = definitions.replacedBy(fun.name());
    if (old == null || !changed.add(old.name().symbol())) {
      return decl;
    }
    blamed = fun.name().span();
    List<Decl.Clause> kept = adds && arity(old) == arity(fun) ? old.clauses() : List.of();
    Name name = fun.name().meaning(old.name().symbol());
    return new Decl.Fun(fun.span(), name, Lists.concat(kept, fun.clauses()));
  }

  private static int arity(Decl.Fun fun) {
    return fun.clauses().get(0).params().size();
  }

  /** An error that lies in an old caller is the fault of the new definition. */
  Rejection explain(Rejection rejection) {
    for (Diagnostic error : rejection.diagnostics()) {
      for (Decl.Fun caller : callers) {
        if (Lists.any(caller.clauses(), clause -> holds(clause.span(), error.span()))) {
          String name = "`" + caller.name().text() + "`";
          Diagnostic refusal =
              Diagnostic.error(blamed, "this would break " + name + ", so nothing has changed")
                  .label(error.span(), error.message())
                  .hint("change both in one entry, or give the new function another name");
          return refusal.rejection();
        }
      }
    }
    return rejection;
  }

  private static boolean holds(Span outer, Span inner) {
    return outer.source().equals(inner.source())
        && outer.start() <= inner.start()
        && inner.end() <= outer.end();
  }
}
