package tau.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import tau.resolve.ResolvedProgram;
import tau.source.DiagnosticLog;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.Decl;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.syntax.Symbol;
import tau.typed.EntryPoint;
import tau.typed.Function;
import tau.typed.Term;
import tau.typed.TypedProgram;
import tau.typed.Variable;
import tau.types.TypeTooLarge;
import tau.types.Unifier;
import tau.util.Lists;

/**
 * Type inference for a whole program: data types first, then functions and globals in dependency
 * order, then the defaults for whatever nothing decided.
 */
public final class Inference {
  private final Environment environment;
  private final Host host;
  private final Unifier unifier = new Unifier();
  private final DiagnosticLog log;
  private final Map<Symbol, Function> functions = new HashMap<>();
  private final IdentityHashMap<Decl, Global> globals = new IdentityHashMap<>();

  private Inference(Environment environment, Host host, DiagnosticLog log) {
    this.environment = environment;
    this.host = host;
    this.log = log;
  }

  /** Adds the meanings of the program's symbols to the environment. */
  public static TypedProgram infer(
      ResolvedProgram resolved, Environment environment, Host host, DiagnosticLog log) {
    return new Inference(environment, host, log).infer(resolved);
  }

  private TypedProgram infer(ResolvedProgram resolved) {
    List<Decl> all = Lists.flatMap(resolved.program().files(), SourceFile::declarations);
    DataDeclarations.declare(Lists.only(Decl.Data.class, all), environment, log);
    List<List<Decl>> externs = Lists.map(Lists.only(Decl.Extern.class, all), List::of);
    for (List<Decl> group : Lists.concat(externs, resolved.groups())) {
      try {
        infer(group);
      } catch (Rejection badExtern) {
        log.addAll(badExtern.diagnostics());
      } catch (TypeTooLarge tooLarge) {
        log.add(tooLarge.at(group.get(0).span()));
      }
    }
    TypedProgram program = inSourceOrder(resolved.program());
    Function entry = program.entry().orElse(null);
    if (entry != null) {
      try {
        unifier.decideAs(entry.type(), EntryPoint.of(entry).type());
      } catch (TypeTooLarge tooLarge) {
        log.add(tooLarge.at(entry.symbol().span()));
      }
    }
    unifier.applyDefaults();
    return program;
  }

  /** A global shares a group only if it needs its own value, which has been reported. */
  private void infer(List<Decl> group) {
    List<FunctionChecker> members = new ArrayList<>();
    for (Decl member : group) {
      if (member instanceof Decl.Val val) {
        globals.put(val, Global.infer(context(0), val));
      } else if (member instanceof Decl.Extern extern) {
        environment.define(
            extern.name().symbol(), Externs.check(extern, context(0).annotations(), host));
      } else {
        members.add(FunctionChecker.declare(context(1), (Decl.Fun) member));
      }
    }
    if (!members.isEmpty()) {
      for (Function function : FunctionChecker.inferGroup(members)) {
        functions.put(function.symbol(), function);
      }
    }
  }

  /** The context of one top-level declaration. Level 0, that of globals, is never generalised. */
  private TypingContext context(int level) {
    Annotations annotations = new Annotations(environment, log, unifier, level);
    return new TypingContext(environment, unifier, annotations, new InferredInts(log), log, level);
  }

  private TypedProgram inSourceOrder(Program program) {
    List<Source> files = new ArrayList<>();
    List<Function> exports = new ArrayList<>();
    List<Function> imported = new ArrayList<>();
    List<Variable> variables = new ArrayList<>();
    List<Term> initialisers = new ArrayList<>();
    for (SourceFile file : program.files()) {
      files.add(file.source());
      for (Decl decl : file.declarations()) {
        Global global = globals.get(decl);
        if (global != null) {
          variables.addAll(global.variables());
          initialisers.add(global.initialiser());
        } else if (decl instanceof Decl.Fun fun && functions.containsKey(fun.name().symbol())) {
          boolean exported = files.size() == program.files().size();
          (exported ? exports : imported).add(functions.get(fun.name().symbol()));
        }
      }
    }
    return new TypedProgram(files, exports, imported, variables, initialisers);
  }
}
