package tau.driver;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.c.CBackend;
import tau.c.CProgram;
import tau.core.CoreProgram;
import tau.driver.cli.Invocation;
import tau.driver.cli.Messages;
import tau.infer.Environment;
import tau.infer.Inference;
import tau.jasmin.code.ClassDef;
import tau.jvm.JvmBackend;
import tau.jvm.Peephole;
import tau.lower.ClosureConversion;
import tau.lower.EntryAdapter;
import tau.lower.Lowering;
import tau.lower.Monomorphiser;
import tau.lower.Sequencer;
import tau.match.MatchChecker;
import tau.optimise.Optimiser;
import tau.optimise.PackedLists;
import tau.parser.Loader;
import tau.parser.Parser;
import tau.prelude.Prelude;
import tau.resolve.ResolvedProgram;
import tau.resolve.Resolver;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.typed.TypedProgram;

/**
 * The whole compiler, in order. A command asks for the phase that it needs, and no later one runs.
 */
public final class Pipeline implements Prelude.Reader {
  private enum Pass {
    PARSE,
    RESOLVE,
    CHECK,
    MONOMORPHISE,
    LOWER,
    OPTIMISE,
    CONVERT_CLOSURES,
    SEQUENCE,
    EMIT_JVM,
    EMIT_C
  }

  public final Source source;
  public final Settings settings;
  public final Prelude prelude = new Prelude(this);
  private final Environment environment = new Environment(prelude);
  private boolean printsWarnings;

  public final Phase<Program> syntax = new Phase<>(Pass.PARSE);
  public final Phase<ResolvedProgram> resolved = new Phase<>(Pass.RESOLVE);
  public final Phase<TypedProgram> typed = new Phase<>(Pass.CHECK);
  public final Phase<TypedProgram> monomorphic = new Phase<>(Pass.MONOMORPHISE);
  public final Phase<CoreProgram> lowered = new Phase<>(Pass.LOWER);
  public final Phase<Optimiser.Result> optimised = new Phase<>(Pass.OPTIMISE);
  public final Phase<CoreProgram> firstOrder = new Phase<>(Pass.CONVERT_CLOSURES);
  public final Phase<CoreProgram> sequenced = new Phase<>(Pass.SEQUENCE);
  public final Phase<List<ClassDef>> classes = new Phase<>(Pass.EMIT_JVM);
  public final Phase<CProgram> c = new Phase<>(Pass.EMIT_C);

  public Pipeline(Source source, Settings settings) {
    this.source = source;
    this.settings = settings;
  }

  /** The pipeline for a file, under a command's options. It prints any warnings. */
  public static Pipeline of(String file, Invocation invocation) {
    Settings settings = Settings.of(invocation);
    Pipeline pipeline = new Pipeline(Source.read(file), settings);
    pipeline.printsWarnings = true;
    return pipeline;
  }

  private Object run(Pass pass) {
    boolean optimise = settings.optimise();
    return switch (pass) {
      case PARSE -> Loader.load(source);
      case RESOLVE -> Resolver.resolve(syntax.get(), prelude);
      case CHECK -> MatchChecker.check(infer(resolved.get()));
      case MONOMORPHISE -> Monomorphiser.run(EntryAdapter.add(typed.get(), prelude), prelude);
      case LOWER -> Lowering.run(monomorphic.get());
      case OPTIMISE -> Optimiser.run(lowered.get());
      case CONVERT_CLOSURES ->
          ClosureConversion.run(optimise ? optimised.get().program() : lowered.get());
      case SEQUENCE -> Sequencer.run(firstOrder.get());
      case EMIT_JVM -> optimise ? emitOptimised(sequenced.get()) : emit(sequenced.get());
      case EMIT_C -> CBackend.emit(sequenced.get(), typed.get().entry());
    };
  }

  /** The passes from LOWER to SEQUENCE at one go, without -O, as the REPL runs them. */
  public static CoreProgram lowerPlainly(TypedProgram monomorphic) {
    return Sequencer.run(ClosureConversion.run(Lowering.run(monomorphic)));
  }

  private TypedProgram infer(ResolvedProgram program) {
    try {
      return Inference.infer(program, environment, settings.classPath());
    } finally {
      if (printsWarnings && !warnings().isEmpty()) {
        Messages.print(warnings());
      }
    }
  }

  /** Those found so far. */
  public List<Diagnostic> warnings() {
    return environment.warnings;
  }

  private List<ClassDef> emit(CoreProgram program) {
    return JvmBackend.emit(program, settings.className(), Set.of());
  }

  /** Code on the very edge of one of the JVM's limits may fit only as it was written. */
  private List<ClassDef> emitOptimised(CoreProgram program) {
    try {
      return Peephole.run(JvmBackend.emit(program, settings.className(), PackedLists.of(program)));
    } catch (Rejection tooLarge) {
      return emit(lowerPlainly(monomorphic.get()));
    }
  }

  @Override
  public SourceFile parse(Source preludeModule) {
    return Parser.parse(preludeModule);
  }

  /** The result of one pass. It is worked out when it is first asked for, after all before it. */
  public final class Phase<T> {
    private final Pass pass;
    private @Nullable Object result;

    private Phase(Pass pass) {
      this.pass = pass;
    }

    /** Throws a Rejection if this pass or an earlier one finds errors. */
    @SuppressWarnings("unchecked") // A lambda for each pass would be typed, but slow to start.
    public T get() {
      if (result == null) {
        result = run(pass);
      }
      return (T) result;
    }
  }
}
