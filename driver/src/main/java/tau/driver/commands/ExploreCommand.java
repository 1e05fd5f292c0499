package tau.driver.commands;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.explorer.PageFile;
import tau.host.Messages;
import tau.runtime.Stop;
import tau.source.Rejection;

/** {@code tau explore}: writes one page on which to point at a program and step through it. */
public final class ExploreCommand implements Command {
  static final int DEFAULT_STEPS = 20_000;

  static final Option OUTPUT =
      Usage.valued("o", "output", "PAGE", "the file to write; else build/NAME.html");
  static final Option INPUT = Usage.valued("", "input", "FILE", "the program's standard input");
  static final Option MAX_STEPS =
      Usage.valued("", "max-steps", "N", "record N instructions at most; else " + DEFAULT_STEPS);
  static final Option WATCH =
      Usage.flag("watch", "write the page again on each save; the open page reloads");
  static final Option COMPILER =
      Usage.valued("", "compiler", "COMMAND", "show what COMMAND FILE prints, beside our Jasmin");
  static final Option GRAMMAR = Usage.valued("", "grammar", "G", "parse FILE with a .cup or a .cf");
  static final Option LEXER = Usage.valued("", "lexer", "L", "scan FILE with a .flex");

  @Override
  public Usage usage() {
    return new Usage(
        "explore [OPTION...] FILE [ARG...]",
        """
        Write a web page that links a program's source, tree and Jasmin
        It has every stage, and steps through a run with the ARGs, drawing the heap. FILE may be a
        .j, or a grammar or a lexer. The page is one file, and needs no server or network.
        """,
        "tau explore examples/fact.tau 3",
        List.of(
            Usage.OPTIMISE,
            OUTPUT,
            INPUT,
            MAX_STEPS,
            WATCH,
            COMPILER,
            GRAMMAR,
            LEXER,
            Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    String file = invocation.operand(0, "FILE");
    String name = new File(file).getName().replaceFirst("\\.[^.]*$", "");
    Path path = Path.of(invocation.value(OUTPUT, "build/" + name + ".html"));
    ExploreSession session =
        new ExploreSession(invocation, file, new PageFile(path, invocation.has(WATCH)));
    int status = session.writePage();
    while (invocation.has(WATCH) && session.awaitChange()) {
      try {
        status = session.writePage();
      } catch (Rejection unreadable) {
        Messages.print(unreadable.diagnostics());
      } catch (IOException e) {
        System.err.println("error: " + Messages.describe(e));
      } catch (Stop stop) {
        stop.report();
      }
    }
    return status;
  }
}
