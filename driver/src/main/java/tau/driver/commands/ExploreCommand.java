package tau.driver.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.explorer.Exploration;
import tau.explorer.Html;
import tau.explorer.JasminExplorer;
import tau.explorer.PromptedInput;
import tau.explorer.Recorder;
import tau.explorer.Run;
import tau.explorer.Saves;
import tau.explorer.TauExplorer;
import tau.host.FileHost;
import tau.host.Messages;
import tau.host.SourceFiles;
import tau.source.Source;

/** {@code tau explore}: writes one page on which to point at a program and step through it. */
public final class ExploreCommand implements Command {
  private static final int DEFAULT_STEPS = 20_000;

  private static final Option OUTPUT =
      Usage.valued("o", "output", "PAGE", "the file to write; else build/NAME.html");
  private static final Option INPUT =
      Usage.valued("", "input", "FILE", "the program's standard input");
  private static final Option MAX_STEPS =
      Usage.valued("", "max-steps", "N", "record N instructions at most; else " + DEFAULT_STEPS);
  private static final Option WATCH = Usage.flag("watch", "write the page again on each save");

  @Override
  public Usage usage() {
    return new Usage(
        "explore [OPTION...] FILE [ARG...]",
        """
        Write a web page that links a program's source, tree and Jasmin
        It has every stage, and steps through a run with the ARGs. FILE may be a .j. The page is
        one file, and needs no server or network.
        """,
        "tau explore examples/fact.tau 3",
        List.of(Usage.OPTIMISE, OUTPUT, INPUT, MAX_STEPS, WATCH, Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    String file = invocation.operand(0, "FILE");
    String name = new File(file).getName().replaceFirst("\\.[^.]*$", "");
    Path page = Path.of(invocation.value(OUTPUT, "build/" + name + ".html"));
    Source source = SourceFiles.read(file);
    while (true) {
      Exploration exploration = explore(source, invocation);
      int status = write(exploration, page, invocation);
      if (!invocation.has(WATCH)) {
        return status;
      }
      System.out.flush();
      source = Saves.awaitNext(exploration.sources()).orElse(null);
      if (source == null) {
        return status;
      }
    }
  }

  private static Exploration explore(Source source, Invocation invocation) throws IOException {
    Recorder recorder =
        new Recorder(
            List.of(invocation.programArguments(1)), invocation.count(MAX_STEPS, DEFAULT_STEPS));
    InputStream realInput = System.in;
    try (InputStream input =
        invocation.has(INPUT)
            ? Files.newInputStream(Path.of(invocation.value(INPUT, "")))
            : new PromptedInput(realInput)) {
      System.setIn(new BufferedInputStream(input));
      return JasminFiles.isJasmin(source.name())
          ? JasminExplorer.explore(source, JasminFiles.classPath(invocation), recorder)
          : TauExplorer.explore(
              source,
              new FileHost(invocation.classLoader()),
              Inputs.settings(invocation),
              recorder);
    } finally {
      System.setIn(realInput);
    }
  }

  /** Gives the exit status. A program that is wrong, or fails, still gets its page. */
  private static int write(Exploration exploration, Path page, Invocation invocation)
      throws IOException {
    for (Source source : exploration.sources()) {
      if (Files.exists(page) && Files.isSameFile(page, Path.of(source.name()))) {
        throw invocation.misuse("the page would overwrite " + source.name());
      }
    }
    Path folder = page.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Files.write(page, Html.of(exploration.contents()).getBytes(UTF_8));
    Messages.print(exploration.diagnostics());
    Run run = exploration.contents().run();
    if (run != null && !run.ending().message().isEmpty()) {
      System.err.println(run.ending().message());
    }
    System.out.println("wrote " + page);
    return exploration.status();
  }
}
