package tau.parser;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.syntax.Decl;
import tau.syntax.OperatorTable;
import tau.syntax.SourceFile;

/** Gives declared operators their levels, once the whole program's declarations are known. */
final class Precedence {
  private Precedence() {}

  static List<SourceFile> apply(List<SourceFile> files, Findings findings) {
    if (!findings.hasDeclaredOperators) {
      return files;
    }
    return rebuild(files, declare(OperatorTable.BUILT_IN, files, findings), findings);
  }

  static List<SourceFile> rebuild(List<SourceFile> files, OperatorTable table, Findings findings) {
    ChainRebuilder rebuilder = new ChainRebuilder(table, findings);
    List<SourceFile> rebuilt = new ArrayList<>();
    for (SourceFile file : files) {
      rebuilt.add(rebuilder.rewrite(file));
    }
    findings.rejectIfAny();
    return List.copyOf(rebuilt);
  }

  /** Adds the files' operators to a table, and reports each that they declare twice. */
  static OperatorTable declare(OperatorTable earlier, List<SourceFile> files, Findings findings) {
    List<Decl.Operator> operators = new ArrayList<>();
    Map<String, Decl.Operator> seen = new HashMap<>();
    for (SourceFile file : files) {
      for (Decl declaration : file.declarations()) {
        if (declaration instanceof Decl.Operator operator) {
          String symbol = operator.symbol().text();
          String kind = operator.fixity() == Decl.Fixity.PREFIX ? "prefix" : "infix";
          Decl.Operator first = seen.putIfAbsent(kind + symbol, operator);
          if (first == null) {
            operators.add(operator);
          } else {
            findings.errors.add(
                Diagnostic.error(
                        operator.symbol().span(),
                        "the " + kind + " operator `" + symbol + "` is declared twice")
                    .label(first.symbol().span(), "first declared here"));
          }
        }
      }
    }
    return earlier.with(operators);
  }
}
