package tau.driver.commands;

import java.io.PrintStream;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.editor.TauLanguageServer;
import tau.host.FileHost;
import tau.runtime.Redirection;

/** {@code tau lsp}: the language server, which an editor starts. */
public final class LspCommand implements Command {
  /** Many editors add this to the command line. */
  private static final Option STDIO =
      Usage.flag("stdio", "use standard input and output, as always");

  @Override
  public Usage usage() {
    return new Usage(
        "lsp [OPTION...]",
        """
        Serve an editor over the Language Server Protocol
        It speaks on standard input and output, and takes .tau, .j, .cup, .cf and .flex files.
        """,
        "tau lsp",
        List.of(Usage.CLASS_PATH, STDIO));
  }

  @Override
  public int run(Invocation invocation) {
    if (!invocation.operands().isEmpty()) {
      throw invocation.misuse(
          "unexpected " + invocation.operands().get(0) + "; the editor sends the files");
    }
    PrintStream protocol = System.out;
    // Anything else that printed would corrupt the protocol.
    try (Redirection redirection = new Redirection()) {
      redirection.out(System.err);
      FileHost disk = new FileHost(invocation.classLoader());
      return new TauLanguageServer(disk, JasminFiles.classPath(invocation), System.in, protocol)
          .serve();
    }
  }
}
