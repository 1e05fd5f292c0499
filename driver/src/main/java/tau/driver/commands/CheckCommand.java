package tau.driver.commands;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.cli.Option;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grammar.GrammarChecks;
import tau.host.FileHost;
import tau.host.Messages;
import tau.host.SourceFiles;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.util.Lists;

/** {@code tau check}: reports what is wrong with files, and runs nothing. */
final class CheckCommand implements Command {
  private static final Option FORMAT =
      Usage.valued("", "format", "FORMAT", "text, or json for a list on standard output");
  private static final Option EXPECT =
      Usage.valued("", "expect", "N", "let a .cup have N conflicts, as CUP's -expect does");

  @Override
  public Usage usage() {
    return new Usage(
        "check [OPTION...] FILE...",
        """
        Report what is wrong with programs, grammars or lexers, running nothing
        A FILE is a .tau, .j, .cup, .cf, .flex, .jflex or .lex. A grammar and a lexer that are
        named together are checked against each other.
        """,
        "tau check examples/fact.tau",
        List.of(FORMAT, EXPECT, Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) {
    String format = invocation.value(FORMAT, "text");
    if (!format.equals("text") && !format.equals("json")) {
      throw invocation.misuse("--format takes text or json, not " + format);
    }
    invocation.operand(0, "FILE");
    List<Diagnostic> found = new ArrayList<>();
    List<String> jasmin = new ArrayList<>();
    List<Source> grammars = new ArrayList<>();
    for (String file : invocation.operands()) {
      try {
        if (GrammarChecks.handles(file)) {
          grammars.add(SourceFiles.read(file));
        } else if (JasminFiles.isJasmin(file)) {
          jasmin.add(file);
        } else {
          check(file, new FileHost(invocation.classLoader()), found);
        }
      } catch (Rejection rejection) {
        found.addAll(rejection.diagnostics());
      }
    }
    // A file that several others import is checked with each of them.
    Set<List<Object>> seen = new HashSet<>();
    found.removeIf(
        fault ->
            !seen.add(
                List.of(fault.span().source().name(), fault.span().start(), fault.message())));
    if (!grammars.isEmpty()) {
      found.addAll(GrammarChecks.check(grammars, invocation.count(EXPECT, 0)));
    }
    if (!jasmin.isEmpty()) {
      found.addAll(checkJasmin(jasmin, invocation));
    }
    if (format.equals("json")) {
      System.out.println(JsonReport.of(found));
    } else {
      Messages.print(found);
    }
    return Messages.statusOf(found);
  }

  private static List<Diagnostic> checkJasmin(List<String> files, Invocation invocation) {
    List<Diagnostic> found = new ArrayList<>();
    List<Source> sources = new ArrayList<>();
    for (String file : files) {
      try {
        sources.add(SourceFiles.read(file));
      } catch (Rejection rejection) {
        found.addAll(rejection.diagnostics());
      }
    }
    found.addAll(JasminFiles.check(sources, invocation, List.of()).diagnostics());
    return Lists.map(found, Diagnostic::strictly);
  }

  private static void check(String file, FileHost host, List<Diagnostic> found) {
    Pipeline pipeline = new Pipeline(host.read(file), host, Settings.DEFAULT);
    try {
      pipeline.classes();
    } finally {
      found.addAll(pipeline.warnings());
    }
  }
}
