package tau.driver.commands;

import static tau.driver.commands.ExploreCommand.COMPILER;
import static tau.driver.commands.ExploreCommand.DEFAULT_STEPS;
import static tau.driver.commands.ExploreCommand.GRAMMAR;
import static tau.driver.commands.ExploreCommand.INPUT;
import static tau.driver.commands.ExploreCommand.LEXER;
import static tau.driver.commands.ExploreCommand.MAX_STEPS;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tau.codegen.Pipeline;
import tau.driver.cli.Invocation;
import tau.explorer.CompilerExplorer;
import tau.explorer.CompilerOutput;
import tau.explorer.Exploration;
import tau.explorer.JasminExplorer;
import tau.explorer.PageFile;
import tau.explorer.ReplayedInput;
import tau.explorer.RunRecorder;
import tau.explorer.TauExplorer;
import tau.explorer.WatchedFiles;
import tau.explorer.WatchingHost;
import tau.grader.judge.CommandCompiler;
import tau.grader.judge.Compiler;
import tau.grader.judge.Emitted;
import tau.grader.process.Limits;
import tau.grader.process.ProcessOutcome;
import tau.grader.suite.CommandWords;
import tau.grammar.GrammarAnalysis;
import tau.grammar.GrammarChecks;
import tau.grammar.flex.LexerAnalysis;
import tau.grammar.page.GrammarExplorer;
import tau.host.FileHost;
import tau.host.Messages;
import tau.host.OutputFiles;
import tau.host.SourceFiles;
import tau.source.Host;
import tau.source.Source;
import tau.util.Lists;

/** One command line of {@code tau explore}, whose page may be written many times. */
final class ExploreSession {
  private static final Limits COMPILER_LIMITS = new Limits(Duration.ofSeconds(30), 1024, 8);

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
    List<String> sources = Lists.map(exploration.sources(), Source::name);
    OutputFiles.require(
        page.path(), Lists.map(Lists.concat(invocation.values(INPUT), sources), Path::of));
    page.write(exploration.page());
    Messages.print(exploration.diagnostics());
    if (!exploration.remark().isEmpty()) {
      System.err.println(exploration.remark());
    }
    System.out.println("wrote " + page.path());
    System.out.flush();
    return exploration.status();
  }

  boolean awaitChange() {
    return watched.awaitChange();
  }

  private Exploration explore() throws IOException {
    if (page.reloads()) {
      watchSurroundings();
    }
    if (invocation.has(GRAMMAR) || invocation.has(LEXER) || GrammarChecks.handles(file)) {
      return exploreGrammar();
    }
    Source source = SourceFiles.read(file);
    RunRecorder recorder = recorder();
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

  /** A grammar and a lexer are known by their names, so either may also be given as an operand. */
  private Exploration exploreGrammar() {
    Source grammar = only("grammar", invocation.values(GRAMMAR), GrammarAnalysis::handles);
    Source lexer = only("lexer", invocation.values(LEXER), LexerAnalysis::handles);
    Source input = only("input", List.of(), name -> !GrammarChecks.handles(name));
    boolean hasOwnLexer = grammar != null && GrammarAnalysis.isBnfc(grammar.name());
    if (hasOwnLexer && lexer != null) {
      throw invocation.misuse("a .cf defines its own tokens, so it takes no lexer");
    } else if (!hasOwnLexer && lexer == null && input != null) {
      throw invocation.misuse("to parse " + input.name() + ", name the lexer too, with --lexer");
    }
    return GrammarExplorer.explore(grammar, lexer, input);
  }

  /** Reads the one file that an option or an operand of some kind names, if there is one. */
  private @Nullable Source only(String kind, List<String> options, Predicate<String> isOfKind) {
    List<String> names = Lists.concat(options, Lists.filter(invocation.operands(), isOfKind));
    if (names.size() > 1) {
      throw invocation.misuse("a page has one " + kind + ", not " + String.join(" and ", names));
    }
    return names.isEmpty() ? null : SourceFiles.read(names.get(0));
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

  private RunRecorder recorder() throws IOException {
    List<String> arguments = List.of(invocation.programArguments(1));
    long limit = invocation.count(MAX_STEPS, DEFAULT_STEPS);
    if (!invocation.has(INPUT)) {
      return new RunRecorder(arguments, standardInput, limit);
    }
    byte[] bytes = Files.readAllBytes(Path.of(invocation.value(INPUT, "")));
    return new RunRecorder(arguments, () -> new ByteArrayInputStream(bytes), limit);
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
    ProcessOutcome outcome = emitted.outcome();
    boolean gaveCode = outcome.succeeded() && !emitted.listings().isEmpty();
    return new CompilerOutput(
        gaveCode ? emitted.listings() : List.of(),
        outcome.summary(),
        (gaveCode ? "" : outcome.output()) + outcome.errors());
  }
}
