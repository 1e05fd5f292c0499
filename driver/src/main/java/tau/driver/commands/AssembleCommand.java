package tau.driver.commands;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.host.Messages;
import tau.host.SourceFiles;
import tau.jasmin.assemble.Assembler;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.workbench.check.ClassFolder;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.Reassembler;

/** {@code tau assemble}: does the work of {@code jasmin}, with its options, but checks first. */
public final class AssembleCommand implements Command {
  private static final Option DIRECTORY =
      Usage.valued("d", "directory", "DIR", "put the classes under DIR, not the current folder");
  private static final Option LINES =
      new Option("g", "lines", false, "give the classes the line numbers of the .j files");
  private static final Option ENCODING =
      Usage.valued("e", "encoding", "NAME", "read the files in this encoding, not UTF-8");
  private static final Option VERSION = Usage.flag("version", "say which assembler this is");

  @Override
  public Usage usage() {
    return new Usage(
        "assemble [OPTION...] FILE.j...",
        """
        Check Jasmin files and write their classes, in place of jasmin
        A file with an error gets no class, and loses any that it had.
        """,
        "tau assemble -d build examples/jasmin/Countdown.j",
        List.of(DIRECTORY, LINES, ENCODING, Usage.CLASS_PATH, VERSION));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    if (invocation.has(VERSION)) {
      System.out.println("tau assemble, which reads classic Jasmin 2.4 and Sable's Jasmin");
      return 0;
    }
    invocation.operand(0, "FILE");
    Assembler.warmUpInBackground();
    List<Diagnostic> faults = new ArrayList<>();
    List<Source> sources = new ArrayList<>();
    for (String file : new LinkedHashSet<>(invocation.operands())) {
      try {
        sources.add(read(file, invocation));
      } catch (Rejection unreadable) {
        faults.addAll(unreadable.diagnostics());
      }
    }
    Path folder = Path.of(invocation.value(DIRECTORY, ""));
    JasminProgram program = JasminFiles.check(sources, invocation, List.of(folder));
    faults.addAll(program.diagnostics());
    faults.addAll(ClassFolder.overwritten(program));
    Messages.print(faults);
    Reassembler.Numbering numbering =
        invocation.has(LINES) ? Reassembler.Numbering.TEXT_LINES : Reassembler.Numbering.AS_WRITTEN;
    for (Path written : ClassFolder.update(folder, program, numbering)) {
      System.out.println("Generated: " + written);
    }
    return Messages.statusOf(faults);
  }

  private static Source read(String file, Invocation invocation) throws IOException {
    Source source = SourceFiles.read(file);
    if (!invocation.has(ENCODING)) {
      return source;
    }
    String name = invocation.value(ENCODING, "");
    try {
      return Source.of(file, new String(Files.readAllBytes(Path.of(file)), Charset.forName(name)));
    } catch (IllegalArgumentException e) {
      throw invocation.misuse("Java knows no encoding " + name);
    }
  }
}
