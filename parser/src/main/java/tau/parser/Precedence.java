package tau.parser;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Rejection;
import tau.syntax.BuiltInOperator;
import tau.syntax.Decl;
import tau.syntax.Name;
import tau.syntax.OperatorTable;
import tau.syntax.Program;
import tau.syntax.SourceFile;

/** Gives declared operators their levels, once the declarations of all the files are known. */
final class Precedence {
  private Precedence() {}

  static Program apply(Program program, OperatorTable outer, Parser parser) {

    List<SourceFile> rebuilt = new ArrayList<>();
    for (SourceFile file : program.files()) {
      requireDistinct(file, parser.log);
      ChainRebuilder chains =
          new ChainRebuilder(outer.with(program.visibleIn(file)), program, parser);
      try {
        rebuilt.add(chains.rewrite(file));
      } catch (Rejection tooDeep) {
        rebuilt.add(parser.abandon(file.source(), tooDeep));
      }
    }
    return new Program(List.copyOf(rebuilt));
  }

  private static void requireDistinct(SourceFile file, DiagnosticLog log) {
    Map<String, Name> seen = new HashMap<>();
    for (Decl declaration : file.declarations()) {
      if (declaration instanceof Decl.Operator operator) {
        Name symbol = operator.symbol();
        String kind = operator.fixity() == Decl.Fixity.PREFIX ? "prefix" : "infix";
        Name first = seen.putIfAbsent(kind + symbol.text(), symbol);
        if (BuiltInOperator.of(symbol, operator.fixity() == Decl.Fixity.PREFIX) != null) {
          log.add(OperatorErrors.builtIn(symbol.span()));
        } else if (first != null) {
          log.add(
              Diagnostic.error(
                      symbol.span(),
                      "the " + kind + " operator `" + symbol.text() + "` is declared twice")
                  .label(first.span(), "first declared here"));
        }
      }
    }
  }
}
