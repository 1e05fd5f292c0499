package tau.warn;

import tau.prelude.Prelude;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;
import tau.typed.Function;
import tau.typed.TypedProgram;

/** Runs every check for slips. */
public final class Warnings {
  private Warnings() {}

  public static void check(Program syntax, TypedProgram typed, Prelude prelude, DiagnosticLog log) {
    for (SourceFile file : syntax.files()) {
      new MissingBraces(log).walk(file);
    }
    new DroppedResults(typed, prelude, log).walk(typed);
    checkEntry(typed, log);
  }

  private static void checkEntry(TypedProgram program, DiagnosticLog log) {
    Function entry = program.entry().orElse(null);
    if (entry == null || !entry.symbol().name().equals("f")) {
      return;
    }
    for (Function function : program.exports()) {
      Symbol symbol = function.symbol();
      if (symbol.name().equalsIgnoreCase("main")) {
        log.add(
            Diagnostic.warning(
                    symbol.span(), "the program starts at `f`, not at `" + symbol.name() + "`")
                .label(entry.symbol().span(), "this is the entry, as there is no `main`")
                .didYouMean("main"));
      }
    }
  }
}
