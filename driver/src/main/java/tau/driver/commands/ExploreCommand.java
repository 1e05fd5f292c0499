package tau.driver.commands;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.codegen.Pipeline;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.explorer.CompilerExplorer;
import tau.explorer.CompilerOutput;
import tau.explorer.Exploration;
import tau.explorer.JasminExplorer;
import tau.explorer.PageFile;
import tau.explorer.Recorder;
import tau.explorer.ReplayedInput;
import tau.explorer.TauExplorer;
import tau.explorer.WatchedFiles;
import tau.explorer.WatchingHost;
import tau.grader.judge.CommandCompiler;
import tau.grader.judge.Compiler;
import tau.grader.judge.Emitted;
import tau.grader.process.Limits;
import tau.grader.process.Outcome;
import tau.grader.suite.CommandWords;
import tau.host.FileHost;
import tau.host.Messages;
import tau.host.OutputFiles;
import tau.host.SourceFiles;
import tau.runtime.Stop;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Source;

/** {@code tau explore}: writes one page on which to point at a program and step through it. */
public final class ExploreCommand implements Command {
  private static final int DEFAULT_STEPS = 20_000;
  private static final Limits COMPILER_LIMITS = new Limits(Duration.ofSeconds(30), 1024, 8);

  private static final Option OUTPUT =
      Usage.valued("o", "output", "PAGE", "the file to write; else build/NAME.html");
  private static final Option INPUT =
      Usage.valued("", "input", "FILE", "the program's standard input");
  private static final Option MAX_STEPS =
      Usage.valued("", "max-steps", "N", "record N instructions at most; else " + DEFAULT_STEPS);
  private static final Option WATCH =
      Usage.flag("watch", "write the page again on each save; the open page reloads");
  private static final Option COMPILER =
      Usage.valued("", "compiler", "COMMAND", "show what COMMAND FILE prints, beside our Jasmin");

  @Override
  public Usage usage() {
    return new Usage(
        "explore [OPTION...] FILE [ARG...]",
        """
        Write a web page that links a program's source, tree and Jasmin
        It has every stage, and steps through a run with the ARGs, drawing the heap. FILE may be a
        .j. The page is one file, and needs no server or network.
        """,
        "tau explore examples/fact.tau 3",
        List.of(Usage.OPTIMISE, OUTPUT, INPUT, MAX_STEPS, WATCH, COMPILER, Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    String file = invocation.operand(0, "FILE");
    String name = new File(file).getName().replaceFirst("\\.[^.]*$", "");
    Path path = Path.of(invocation.value(OUTPUT, "build/" + name + ".html"));
    ExploreSession session =
        new ExploreSession(invocation, file, new PageFile(path, invocation.has(WATCH)));
    int status = session.writePage();
    while (invocation.has(WATCH) && session.watched.awaitChange()) {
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

  /** One command line, whose page may be written many times. */
  private static final class ExploreSession {
    private final Invocation invocation;
    private final String file;
    private final PageFile page;
    private final WatchedFiles watched = new WatchedFiles();
    private final ReplayedInput standardInput = new ReplayedInput();

    ExploreSession(Invocation invocation, String file, PageFile page) {
      this.invocation = invocation;
      this.file = file;
      this.page = page;
    }

    /** Gives the exit status. A program that is wrong, or fails, still gets its page. */
    int writePage() throws IOException {
      Exploration exploration = explore();
      exploration.sources().forEach(watched::add);
      List<String> inputs = new ArrayList<>(invocation.values(INPUT));
      exploration.sources().forEach(source -> inputs.add(source.name()));
      OutputFiles.require(page.path(), inputs.stream().map(Path::of).toList());
      page.write(exploration.page());
      Messages.print(exploration.diagnostics());
      if (!exploration.remark().isEmpty()) {
        System.err.println(exploration.remark());
      }
      System.out.println("wrote " + page.path());
      System.out.flush();
      return exploration.status();
    }

    private Exploration explore() throws IOException {
      if (page.reloads()) {
        watchSurroundings();
      }
      Source source = SourceFiles.read(file);
      Recorder recorder = recorder();
      if (invocation.has(COMPILER)) {
        JasminFiles.notJasmin(file, invocation);
      } else if (JasminFiles.isJasmin(file)) {
        return JasminExplorer.explore(source, JasminFiles.classPath(invocation), recorder);
      }
      ClassLoader classPath = invocation.classLoader();
      Host host = new WatchingHost(new FileHost(classPath), watched);
      if (!invocation.has(COMPILER)) {
        return TauExplorer.explore(source, host, classPath, Inputs.settings(invocation), recorder);
      }
      CompilerOutput theirs = compile(source);
      Pipeline ours = new Pipeline(source, host, Inputs.settings(invocation));
      return CompilerExplorer.explore(ours, theirs, JasminFiles.classPath(invocation), recorder);
    }

    /** Watches what the page may depend on, beyond the files that the compiler asks for. */
    private void watchSurroundings() {
      invocation.values(INPUT).forEach(watched::addText);
      invocation.classPath().forEach(entry -> watched.addClasses(entry.toPath()));
      if (JasminFiles.isJasmin(file)) {
        Path folder = Path.of(file).toAbsolutePath().resolveSibling(".");
        List.of(".j", ".class").forEach(suffix -> watched.addFolder(folder, suffix));
      }
      if (invocation.has(COMPILER)) {
        List.of("build", "target").forEach(folder -> watched.addClasses(Path.of(folder)));
        compilerWords().forEach(watched::addText);
      }
    }

    private Recorder recorder() throws IOException {
      List<String> arguments = List.of(invocation.programArguments(1));
      long limit = invocation.count(MAX_STEPS, DEFAULT_STEPS);
      if (!invocation.has(INPUT)) {
        return new Recorder(arguments, standardInput, limit);
      }
      byte[] bytes = Files.readAllBytes(Path.of(invocation.value(INPUT, "")));
      return new Recorder(arguments, () -> new ByteArrayInputStream(bytes), limit);
    }

    private List<String> compilerWords() {
      List<String> words = CommandWords.split(invocation.value(COMPILER, ""));
      if (words.isEmpty()) {
        throw invocation.misuse("--compiler needs a command, such as ./compile");
      }
      return words;
    }

    private CompilerOutput compile(Source source) throws IOException {
      Compiler compiler = new CommandCompiler(compilerWords(), Path.of(""), COMPILER_LIMITS);
      Emitted emitted = Emitted.by(compiler, source);
      Outcome outcome = emitted.outcome();
      boolean gaveCode = outcome.succeeded() && !emitted.listings().isEmpty();
      return new CompilerOutput(
          gaveCode ? emitted.listings() : List.of(),
          outcome.summary(),
          (gaveCode ? "" : outcome.output()) + outcome.errors());
    }
  }
}
