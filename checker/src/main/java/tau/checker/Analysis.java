package tau.checker;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tau.imports.Loader;
import tau.infer.Environment;
import tau.infer.Inference;
import tau.match.MatchChecker;
import tau.prelude.Prelude;
import tau.resolve.Namespace;
import tau.resolve.ResolvedProgram;
import tau.resolve.Resolver;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.typed.TypedProgram;
import tau.util.Lists;
import tau.warn.Warnings;

/**
 * All that the front end finds out about a file and its imports. Every pass runs whatever the ones
 * before it found, so there are always trees, with error nodes where the mistakes are.
 *
 * <p>The passes are recursive, so the deepest programs need {@link tau.runtime.DeepStack}. One
 * analysis is for one thread at a time.
 */
public final class Analysis {
  private final Prelude prelude;
  private final Environment environment;
  private final Program syntax;
  private final ResolvedProgram resolved;
  private final TypedProgram typed;
  private final List<Diagnostic> diagnostics;
  private final boolean parsedWell;
  private final boolean resolvedWell;
  private @Nullable SymbolIndex index;

  /**
   * What a program starts from: the prelude alone, or in the REPL also the earlier entries.
   *
   * @param environment takes the meanings of the program's symbols
   */
  public record Surroundings(Prelude prelude, Namespace names, Environment environment) {}

  private Analysis(Program syntax, Surroundings outer, Host host, DiagnosticLog log) {
    this.prelude = outer.prelude();
    this.environment = outer.environment();
    this.syntax = syntax;
    parsedWell = log.errorCount() == 0;
    resolved = Resolver.resolve(syntax, outer.names(), log);
    resolvedWell = log.errorCount() == 0;
    typed = Inference.infer(resolved, environment, host, log);
    MatchChecker.check(typed, log);
    Warnings.check(syntax, typed, prelude, log);
    diagnostics = log.diagnostics();
  }

  /** Never throws on bad input. */
  public static Analysis of(Source source, Host host) {
    DiagnosticLog log = new DiagnosticLog();
    try {
      return new Analysis(Loader.load(source, host, log), afresh(host), host, log);
    } catch (StackOverflowError tooDeep) {
      log.add(Diagnostic.error(Span.wholeFile(source.name()), "this program is nested too deeply"));
      return new Analysis(
          new Program(List.of(new SourceFile(source, List.of()))), afresh(host), host, log);
    }
  }

  /** For a program that has been parsed already, such as an entry of the REPL. */
  public static Analysis of(Program syntax, Surroundings outer, Host host) {
    return new Analysis(syntax, outer, host, new DiagnosticLog());
  }

  public static Surroundings afresh(Host host) {
    Prelude prelude = new Prelude(host);
    return new Surroundings(prelude, prelude, new Environment(prelude));
  }

  /** The errors and the warnings, in the order of the source. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  public List<Diagnostic> errors() {
    return Lists.filter(diagnostics, Diagnostic::isError);
  }

  public List<Diagnostic> warnings() {
    return Lists.filter(diagnostics, each -> !each.isError());
  }

  public Prelude prelude() {
    return prelude;
  }

  /**
   * Like the two below, it throws a {@link Rejection} if its pass or an earlier one found errors.
   */
  public Program syntax() {
    return require(parsedWell, syntax);
  }

  public ResolvedProgram resolved() {
    return require(resolvedWell, resolved);
  }

  public TypedProgram typed() {
    return require(errors().isEmpty(), typed);
  }

  private <T> T require(boolean sound, T tree) {
    if (!sound) {
      throw new Rejection(errors());
    }
    return tree;
  }

  /** The resolved tree of every file that could be read, whatever the errors. */
  public Program recovered() {
    return resolved.program();
  }

  /** The typed tree, whatever the errors. */
  public TypedProgram recoveredTypes() {
    return typed;
  }

  /** The name at an offset of the analysed file, or just before it. */
  public Optional<Occurrence> at(int offset) {
    return index().at(syntax.main().source(), offset);
  }

  /** The index is built on first use, since compiling does not need it. */
  public SymbolIndex index() {
    if (index == null) {
      index = new SymbolIndex(resolved, environment);
    }
    return index;
  }
}
