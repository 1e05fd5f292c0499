package tau.codegen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
import tau.typed.TypedProgram;

/**
 * The whole compiler. {@link Analysis} is the front end, {@link #lower} has the passes that every
 * target shares, and {@link #toJvm} those for the JVM. The public methods run as many of the three
 * as they need, once, and throw a {@link Rejection} if there are errors.
 */
public final class Pipeline {
  /** The program after each pass that {@code tau show} prints, and after the last. */
  record CoreTrees(
      TypedProgram monomorphic,
      CoreProgram lowered,
      Optimiser.Result optimised,
      CoreProgram firstOrder,
      CoreProgram sequenced) {}

  public final Source source;
  public final Settings settings;
  final Host host;
  private final @Nullable Reporter reporter;
  private final List<Diagnostic> ownWarnings = new ArrayList<>();
  private DebugInfo debugInfo = DebugInfo.NONE;
  private @Nullable Analysis analysis;
  private @Nullable TypedProgram typed;
  private @Nullable CoreTrees trees;
  private @Nullable List<ClassDef> classes;
  private @Nullable CProgram c;

  public Pipeline(Source source, Host host, Settings settings) {
    this(source, host, settings, null);
  }

  /** The reporter is given the warnings as they are found. */
  public Pipeline(Source source, Host host, Settings settings, @Nullable Reporter reporter) {
    this.source = source;
    this.host = host;
    this.settings = settings;
    this.reporter = reporter;
  }

  private CoreTrees lower(boolean optimise) {
    TypedProgram callable = EntryAdapter.add(typed(), prelude());
    TypedProgram monomorphic = Monomorphiser.run(callable, prelude());
    CoreProgram lowered = Lowering.run(monomorphic);
    Optimiser.Result optimised = new Optimiser.Result(lowered, List.of());
    if (optimise) {
      optimised = InnerLoops.run(Optimiser.run(lowered));
    }
    CoreProgram firstOrder = ClosureConversion.run(optimised.program());
    CoreProgram looped = TailCalls.run(firstOrder);
    CoreProgram sequenced = Sequencer.run(looped);
    return new CoreTrees(monomorphic, lowered, optimised, firstOrder, sequenced);
  }

  private List<ClassDef> toJvm(CoreProgram sequenced, boolean optimise) {
    CoreProgram merged = ClosureMerging.run(sequenced);
    CoreProgram split = MethodSplitter.run(merged);
    ClassSplitter.Plan plan = ClassSplitter.run(split);
    List<ClassDef> emitted = JvmBackend.emit(plan, settings.className(), debugInfo);
    return optimise ? LoopLatches.run(Peephole.run(emitted)) : LoopLatches.ofTailCalls(emitted);
  }

  /** For the REPL, which keeps a monomorphiser and a back end of its own: the passes between. */
  public static CoreProgram lowerPlainly(TypedProgram monomorphic) {
    CoreProgram firstOrder = ClosureConversion.run(Lowering.run(monomorphic));
    return MethodSplitter.run(Sequencer.run(TailCalls.run(firstOrder)));
  }

  public Analysis analysis() {
    if (analysis == null) {
      analysis = Analysis.of(source, host);
    }
    return analysis;
  }

  public TypedProgram typed() {
    if (typed == null) {
      report(analysis().warnings());
      typed = analysis().typed();
    }
    return typed;
  }

  CoreTrees trees() {
    if (trees == null) {
      trees = lower(settings.optimise());
    }
    return trees;
  }

  /** What {@code -O} makes of the program, whether or not the settings ask for it. */
  public Optimiser.Result optimised() {
    return (settings.optimise() ? trees() : lower(true)).optimised();
  }

  public List<ClassDef> classes() {
    if (classes == null) {
      CoreProgram sequenced = trees().sequenced();
      classes = settings.optimise() ? optimisedOrPlain(sequenced) : toJvm(sequenced, false);
    }
    return classes;
  }

  /** Code on the very edge of one of the JVM's limits may fit only as it was written. */
  private List<ClassDef> optimisedOrPlain(CoreProgram sequenced) {
    try {
      return toJvm(sequenced, true);
    } catch (Rejection tooLarge) {
      List<ClassDef> plain = toJvm(lower(false).sequenced(), false);
      String message = "-O makes this too large for the JVM, so the program is compiled without -O";
      ownWarnings.add(
          Diagnostic.warning(tooLarge.diagnostics().get(0).span(), message)
              .hint("split it into smaller parts"));
      report(ownWarnings);
      return plain;
    }
  }

  public CProgram c() {
    if (c == null) {
      c = CBackend.emit(trees().sequenced(), typed().entry());
    }
    return c;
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
    List<Diagnostic> all = new ArrayList<>(analysis().warnings());
    all.addAll(ownWarnings);
    return all;
  }

  private void report(List<Diagnostic> warnings) {
    if (reporter != null && !warnings.isEmpty()) {
      reporter.report(warnings);
    }
  }
}
