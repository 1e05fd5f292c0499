package tau.codegen;

import java.util.ArrayList;
import java.util.List;
import tau.c.CBackend;
import tau.c.CProgram;
import tau.checker.Analysis;
import tau.core.CoreProgram;
import tau.hotspot.InnerLoops;
import tau.hotspot.LoopLatches;
import tau.jasmin.code.ClassDef;
import tau.jvm.ClassSplitter;
import tau.jvm.ClosureMerging;
import tau.jvm.DebugInfo;
import tau.jvm.JvmBackend;
import tau.jvm.MethodSplitter;
import tau.jvm.Peephole;
import tau.lower.ClosureConversion;
import tau.lower.EntryAdapter;
import tau.lower.Lowering;
import tau.lower.Monomorphiser;
import tau.lower.Sequencer;
import tau.lower.TailCalls;
import tau.optimise.Optimiser;
import tau.prelude.Prelude;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Reporter;
import tau.source.Source;
import tau.source.Span;
import tau.typed.TypedProgram;
import tau.util.Lists;

/**
 * The whole compiler. The constructor has the order of the passes. Each runs when its result is
 * first asked for, and throws a {@link Rejection} if the program has errors.
 */
public final class Pipeline {
  public final Source source;
  public final Settings settings;
  final Host host;
  final Lazy<TypedProgram> monomorphic;
  final Lazy<CoreProgram> lowered;
  final Lazy<CoreProgram> firstOrder;
  final Lazy<CoreProgram> sequenced;
  private final Lazy<Analysis> analysis;
  private final Lazy<TypedProgram> typed;
  private final Lazy<Optimiser.Result> optimised;
  private final Lazy<CProgram> c;
  private final Lazy<CoreProgram> split;
  private final Lazy<List<ClassDef>> classes;
  private final Reporter reporter;
  private final List<Diagnostic> ownWarnings = new ArrayList<>();
  private DebugInfo debugInfo = DebugInfo.NONE;

  /** The reporter is given the warnings as they are found. */
  public Pipeline(Source source, Host host, Settings settings, Reporter reporter) {
    this.source = source;
    this.host = host;
    this.settings = settings;
    this.reporter = reporter;

    // The front end: parse, resolve names, infer types, check matches.
    analysis = new Lazy<>(() -> Analysis.of(source, host));
    typed = analysis.then(this::accept);

    // The passes that every target shares.
    Lazy<TypedProgram> callable = typed.then(program -> EntryAdapter.add(program, prelude()));
    monomorphic = callable.then(program -> Monomorphiser.run(program, prelude()));
    lowered = monomorphic.then(Lowering::run);
    optimised = lowered.then(Optimiser::run).then(InnerLoops::run);
    Lazy<CoreProgram> best =
        settings.optimise() ? optimised.then(Optimiser.Result::program) : lowered;
    firstOrder = best.then(ClosureConversion::run);
    sequenced = firstOrder.then(TailCalls::run).then(Sequencer::run);

    // The two back ends.
    c = sequenced.then(program -> CBackend.emit(program, typed().entry(), host));
    split = sequenced.then(ClosureMerging::run).then(MethodSplitter::run);
    Lazy<List<ClassDef>> emitted =
        split
            .then(ClassSplitter::run)
            .then(plan -> JvmBackend.emit(plan, settings.className(), debugInfo));
    Lazy<List<ClassDef>> tight = settings.optimise() ? emitted.then(Peephole::run) : emitted;
    classes = tight.then(LoopLatches::run);
  }

  public Pipeline(Source source, Host host, Settings settings) {
    this(source, host, settings, warnings -> {});
  }

  /** For the REPL, which keeps a monomorphiser and a back end of its own: the passes between. */
  public static CoreProgram lower(TypedProgram monomorphic, Host host) {
    Pipeline pipeline = new Pipeline(monomorphic.mainFile(), host, Settings.DEFAULT);
    pipeline.monomorphic.set(monomorphic);
    return pipeline.split.get();
  }

  public Analysis analysis() {
    return analysis.get();
  }

  public TypedProgram typed() {
    return typed.get();
  }

  /** What {@code -O} makes of the program, whether or not the settings ask for it. */
  public Optimiser.Result optimised() {
    return optimised.get();
  }

  public CProgram c() {
    return c.get();
  }

  public List<ClassDef> classes() {
    sequenced.get(); // An error up to here is not one of size.
    try {
      return classes.get();
    } catch (Rejection tooLarge) {
      if (!settings.optimise()) {
        throw tooLarge;
      }
      classes.set(withoutOptimising(tooLarge.diagnostics().get(0).span()));
      return classes.get();
    }
  }

  /** Code on the very edge of one of the JVM's limits may fit only as it was written. */
  private List<ClassDef> withoutOptimising(Span tooLarge) {
    Pipeline plain = new Pipeline(source, host, new Settings(false, settings.className()));
    plain.lowered.set(lowered.get());
    plain.debugInfo = debugInfo;
    List<ClassDef> fitting = plain.classes();
    String message = "-O makes this too large for the JVM, so the program is compiled without -O";
    ownWarnings.add(Diagnostic.warning(tooLarge, message).hint("split it into smaller parts"));
    reporter.report(ownWarnings);
    return fitting;
  }

  /** Has {@link #classes}, which must not have been called yet, record the types of its values. */
  public DebugInfo recordDebugInfo() {
    debugInfo = new DebugInfo();
    return debugInfo;
  }

  public Prelude prelude() {
    return analysis().prelude();
  }

  /** Those found so far. */
  public List<Diagnostic> warnings() {
    return Lists.concat(analysis().warnings(), ownWarnings);
  }

  private TypedProgram accept(Analysis checked) {
    if (!checked.warnings().isEmpty()) {
      reporter.report(checked.warnings());
    }
    return checked.typed();
  }
}
