package tau.repl;

import java.util.List;
import java.util.Map;
import tau.infer.Environment;
import tau.resolve.ResolvedProgram;
import tau.source.Diagnostic;
import tau.syntax.OperatorTable;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;
import tau.typed.TypedProgram;

/**
 * An entry that has passed the front end but has changed nothing yet.
 *
 * @param expression whether it was one, which is now the body of the last export
 * @param incomplete what is missing from each function that lacks a clause
 */
record CheckedEntry(
    boolean expression,
    ResolvedProgram resolved,
    TypedProgram typed,
    Environment environment,
    OperatorTable operators,
    Map<Symbol, Diagnostic> incomplete,
    List<Diagnostic> warnings) {
  List<SourceFile> files() {
    return resolved.program().files();
  }
}
