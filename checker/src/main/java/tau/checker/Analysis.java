package tau.checker;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.infer.Environment;
import tau.infer.Inference;
import tau.match.MatchChecker;
import tau.parser.Loader;
import tau.prelude.Prelude;
import tau.resolve.ResolvedProgram;
import tau.resolve.Resolver;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.Program;
import tau.typed.TypedProgram;

/** All that the front end finds out about a file and its imports. */
public final class Analysis {
  private final Prelude prelude;
  private final Environment environment;
  private List<Diagnostic> errors = List.of();
  private @Nullable Program syntax;
  private @Nullable ResolvedProgram resolved;
  private @Nullable TypedProgram typed;

  private Analysis(Source source, Host host) {
    prelude = new Prelude(host);
    environment = new Environment(prelude);
    try {
      syntax = Loader.load(source, host);
      resolved = Resolver.resolve(syntax, prelude);
      typed = MatchChecker.check(Inference.infer(resolved, environment, host));
    } catch (Rejection rejection) {
      errors = rejection.diagnostics();
    }
  }

  /** Never throws on bad input. */
  public static Analysis of(Source source, Host host) {
    return new Analysis(source, host);
  }

  public List<Diagnostic> diagnostics() {
    List<Diagnostic> all = new ArrayList<>(warnings());
    all.addAll(errors);
    return all;
  }

  public List<Diagnostic> warnings() {
    return environment.warnings;
  }

  public Prelude prelude() {
    return prelude;
  }

  /** Like the two below, it throws a {@link Rejection} if errors stand in its way. */
  public Program syntax() {
    return reached(syntax);
  }

  public ResolvedProgram resolved() {
    return reached(resolved);
  }

  public TypedProgram typed() {
    return reached(typed);
  }

  private <T> T reached(@Nullable T tree) {
    if (tree == null) {
      throw new Rejection(errors);
    }
    return tree;
  }
}
