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
import tau.util.Lists;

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
    for (Decl.Operator operator : Lists.only(Decl.Operator.class, file.declarations())) {
      Name symbol = operator.symbol();
      boolean prefix = operator.fixity() == Decl.Fixity.PREFIX;
      String named = "the " + (prefix ? "prefix" : "infix") + " operator `" + symbol.text() + "`";
      Name first = seen.putIfAbsent(named, symbol);
      if (BuiltInOperator.of(symbol, prefix) != null) {
        log.add(OperatorErrors.builtIn(symbol.span()));
      } else if (first != null) {
        log.add(
            Diagnostic.error(symbol.span(), named + " is declared twice")
                .label(first.span(), "first declared here"));
      }
    }
  }
}
