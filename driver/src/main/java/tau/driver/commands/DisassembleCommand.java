package tau.driver.commands;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.host.Messages;
import tau.host.SourceFiles;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.workbench.disassemble.Disassembler;

/** {@code tau disassemble}: prints class files as Jasmin. */
final class DisassembleCommand implements Command {
  private static final Option PORTABLE =
      Usage.flag("portable", "leave out what Sable's Jasmin cannot read, such as signatures");

  @Override
  public Usage usage() {
    return new Usage(
        "disassemble [OPTION...] FILE.class...",
        """
        Print class files as Jasmin, with the stack in comments
        Compile with `javac -g` to see the names of the locals.
        """,
        "tau disassemble build/Tau.class",
        List.of(PORTABLE));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    invocation.operand(0, "FILE");
    String separator = "";
    for (String file : invocation.operands()) {
      if (new File(file).isDirectory() || new File(file).length() > SourceFiles.MAX_BYTES) {
        throw Diagnostic.error(Span.wholeFile(file), "this is not a class file").rejection();
      }
      Disassembler.Result result =
          Disassembler.disassemble(
              file, Files.readAllBytes(Path.of(file)), invocation.has(PORTABLE));
      System.out.print(separator + result.text());
      Messages.print(result.warnings());
      separator = "\n";
    }
    return 0;
  }
}
