package tau.codegen;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.c.CBackend;
import tau.c.CProgram;
import tau.checker.Analysis;
import tau.core.CoreProgram;
import tau.jasmin.code.ClassDef;
import tau.jvm.DebugInfo;
import tau.jvm.JvmBackend;
import tau.jvm.Peephole;
import tau.lower.ClosureConversion;
import tau.lower.EntryAdapter;
import tau.lower.Lowering;
import tau.lower.Monomorphiser;
import tau.lower.Sequencer;
import tau.optimise.Optimiser;
import tau.optimise.PackedLists;
import tau.prelude.Prelude;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Reporter;
import tau.source.Source;
import tau.typed.TypedProgram;

/**
 * The whole compiler, in order. A command asks for the result that it needs, and no later pass
 * runs. Each throws a {@link Rejection} if its pass or an earlier one finds errors.
 */
public final class Pipeline {
  public final Source source;
  public final Settings settings;
  private final Host host;
  private DebugInfo debugInfo = DebugInfo.NONE;
  private final @Nullable Reporter reporter;
  private @Nullable Analysis analysis;
  private @Nullable TypedProgram typed;
  private @Nullable TypedProgram monomorphic;
  private @Nullable CoreProgram lowered;
  private Optimiser.@Nullable Result optimised;
  private @Nullable CoreProgram firstOrder;
  private @Nullable CoreProgram sequenced;
  private @Nullable List<ClassDef> classes;
  private @Nullable CProgram c;

  public Pipeline(Source source, Host host, Settings settings) {
    this(source, host, settings, null);
  }

  public Pipeline(Source source, Host host, Settings settings, @Nullable Reporter reporter) {
    this.source = source;
    this.host = host;
    this.settings = settings;
    this.reporter = reporter;
  }

  /** Has {@link #classes}, which must not have been called yet, record the types of its values. */
  public DebugInfo recordDebugInfo() {
    debugInfo = new DebugInfo();
    return debugInfo;
  }

  public Analysis analysis() {
    if (analysis == null) {
      analysis = Analysis.of(source, host);
    }
    return analysis;
  }

  public TypedProgram typed() {
    if (typed == null) {
      if (reporter != null && !warnings().isEmpty()) {
        reporter.report(warnings());
      }
      typed = analysis().typed();
    }
    return typed;
  }

  public TypedProgram monomorphic() {
    if (monomorphic == null) {
      monomorphic = Monomorphiser.run(EntryAdapter.add(typed(), prelude()), prelude());
    }
    return monomorphic;
  }

  public CoreProgram lowered() {
    if (lowered == null) {
      lowered = Lowering.run(monomorphic());
    }
    return lowered;
  }

  public Optimiser.Result optimised() {
    if (optimised == null) {
      optimised = Optimiser.run(lowered());
    }
    return optimised;
  }

  public CoreProgram firstOrder() {
    if (firstOrder == null) {
      firstOrder = ClosureConversion.run(settings.optimise() ? optimised().program() : lowered());
    }
    return firstOrder;
  }

  public CoreProgram sequenced() {
    if (sequenced == null) {
      sequenced = Sequencer.run(firstOrder());
    }
    return sequenced;
  }

  public List<ClassDef> classes() {
    if (classes == null) {
      classes = settings.optimise() ? emitOptimised(sequenced()) : emit(sequenced());
    }
    return classes;
  }

  public CProgram c() {
    if (c == null) {
      c = CBackend.emit(sequenced(), typed().entry());
    }
    return c;
  }

  /** The passes after monomorphisation at one go, without -O, as the REPL runs them. */
  public static CoreProgram lowerPlainly(TypedProgram monomorphic) {
    return Sequencer.run(ClosureConversion.run(Lowering.run(monomorphic)));
  }

  public Prelude prelude() {
    return analysis().prelude();
  }

  /** Those found so far. */
  public List<Diagnostic> warnings() {
    return analysis().warnings();
  }

  private List<ClassDef> emit(CoreProgram program) {
    return JvmBackend.emit(program, settings.className(), Set.of(), debugInfo);
  }

  /** Code on the very edge of one of the JVM's limits may fit only as it was written. */
  private List<ClassDef> emitOptimised(CoreProgram program) {
    try {
      return Peephole.run(
          JvmBackend.emit(program, settings.className(), PackedLists.of(program), debugInfo));
    } catch (Rejection tooLarge) {
      return emit(lowerPlainly(monomorphic()));
    }
  }
}
