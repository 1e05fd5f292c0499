package tau.driver;

import java.util.List;
import tau.c.CBackend;
import tau.c.CProgram;
import tau.core.CoreProgram;
import tau.infer.Inference;
import tau.jasmin.code.ClassDef;
import tau.jvm.JvmBackend;
import tau.lower.ClosureConversion;
import tau.lower.EntryAdapter;
import tau.lower.Lowering;
import tau.lower.Monomorphiser;
import tau.lower.Sequencer;
import tau.match.MatchChecker;
import tau.optimise.Optimiser;
import tau.optimise.Peephole;
import tau.parser.Loader;
import tau.parser.Parser;
import tau.prelude.Prelude;
import tau.resolve.ResolvedProgram;
import tau.resolve.Resolver;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.Program;
import tau.typed.TypedProgram;

/**
 * The whole compiler, in order. A command asks for the phase that it needs, and no later one runs.
 */
public final class Pipeline {
  public final Source source;
  public final Settings settings;
  public final Prelude prelude = new Prelude(Parser::parse);

  public final Phase<Program> syntax;
  public final Phase<ResolvedProgram> resolved;
  public final Phase<TypedProgram> typed;
  public final Phase<TypedProgram> monomorphic;
  public final Phase<CoreProgram> lowered;
  public final Phase<Optimiser.Result> optimised;
  public final Phase<CoreProgram> firstOrder;
  public final Phase<CoreProgram> sequenced;
  public final Phase<List<ClassDef>> classes;
  public final Phase<CProgram> c;

  public Pipeline(Source source, Settings settings) {
    this.source = source;
    this.settings = settings;

    syntax = new Phase<>(() -> Loader.load(source));
    resolved = syntax.then(program -> Resolver.resolve(program, prelude));
    typed =
        resolved
            .then(program -> Inference.infer(program, prelude, settings.classPath()))
            .then(MatchChecker::check);

    monomorphic =
        typed
            .then(program -> EntryAdapter.add(program, prelude))
            .then(program -> Monomorphiser.run(program, prelude));
    lowered = monomorphic.then(Lowering::run);
    optimised = lowered.then(Optimiser::run);
    firstOrder =
        (settings.optimise() ? optimised.then(Optimiser.Result::program) : lowered)
            .then(ClosureConversion::run);
    sequenced = firstOrder.then(Sequencer::run);

    classes = sequenced.then(settings.optimise() ? this::emitOptimised : this::emit);
    c = sequenced.then(program -> CBackend.emit(program, typed.get().entry()));
  }

  private List<ClassDef> emit(CoreProgram program) {
    return JvmBackend.emit(program, settings.className());
  }

  /** Code on the very edge of one of the JVM's limits may fit only as it was written. */
  private List<ClassDef> emitOptimised(CoreProgram program) {
    try {
      return Peephole.run(emit(program));
    } catch (Rejection tooLarge) {
      return emit(Sequencer.run(ClosureConversion.run(lowered.get())));
    }
  }

  /** The pipeline for a file, under a command's options. */
  public static Pipeline of(String file, Invocation invocation) {
    Settings settings = Settings.of(invocation);
    return new Pipeline(Source.read(file), settings);
  }
}
