package tau.repl;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tau.codegen.Assembly;
import tau.codegen.Pipeline;
import tau.core.CoreProgram;
import tau.core.ExprWalker;
import tau.host.FileHost;
import tau.host.Messages;
import tau.jasmin.assemble.AssemblyLine;
import tau.jvm.ClassSplitter;
import tau.jvm.DebugInfo;
import tau.jvm.JvmBackend;
import tau.lower.Monomorphiser;
import tau.prelude.Prelude;
import tau.runtime.Crash;
import tau.runtime.Entry;
import tau.runtime.Frame;
import tau.runtime.MemoryLoader;
import tau.source.Rejection;
import tau.source.Source;
import tau.typed.Function;
import tau.typed.TypedProgram;
import tau.typed.Variable;

/**
 * Compiles each entry to a class of its own, and runs it. The class holds the entry's globals and
 * the functions that it is the first to need; for the rest it refers to earlier classes.
 */
final class EntryRunner {
  private final Monomorphiser monomorphiser;
  private final JvmBackend backend = new JvmBackend("Tau", Source.of("entry", ""), DebugInfo.NONE);
  private final Map<String, byte[]> classFiles = new ConcurrentHashMap<>();
  private final ClassLoader loader;
  private int entries;

  EntryRunner(Prelude prelude, ClassLoader classPath) {
    monomorphiser = new Monomorphiser(prelude);
    loader = new MemoryLoader(classFiles, classPath);
  }

  /** The function is compiled when it is next needed. Closures that exist keep the old code. */
  void define(Function function) {
    monomorphiser.define(function);
  }

  /** Initialises the globals, calls the one export, and gives its result. */
  @Nullable Object run(TypedProgram entry) {
    String name = "Entry" + ++entries;
    try {
      CoreProgram core =
          new Interrupts().rewrite(Pipeline.lower(monomorphiser.add(entry), FileHost.DEFAULT));
      classFiles.putAll(AssemblyLine.classFiles(backend.add(ClassSplitter.run(core), name)));
      Interrupts.request(false);
      return Entry.find(name, loader).call(new Object[0]);
    } catch (Rejection rejection) {
      monomorphiser.forgetCopies();
      throw rejection;
    } catch (Crash crash) {
      if (!entry.initialisers().isEmpty()) {
        monomorphiser.forgetCopies(); // The JVM never again runs a class whose initialiser failed.
      }
      List<Frame> calls = crash.calls().stream().map(EntryRunner::inUsersWords).toList();
      throw Messages.withSource(new Crash(crash.reason(), calls), entry.files());
    }
  }

  private static Frame inUsersWords(Frame call) {
    boolean entry = call.function().startsWith(EntryChecker.EXPRESSION);
    return entry ? new Frame("the entry", call.file(), call.line()) : call;
  }

  /** The Jasmin of a program on its own, as {@code tau FILE} would print it. */
  static String jasmin(TypedProgram program, Prelude prelude) {
    CoreProgram core = Pipeline.lower(Monomorphiser.run(program, prelude), FileHost.DEFAULT);
    Set<Variable> used = new HashSet<>();
    ExprWalker uses =
        new ExprWalker() {
          @Override
          protected void use(Variable variable) {
            used.add(variable);
          }
        };
    core.functions().forEach(uses::walk);
    List<Variable> globals = core.globals().stream().filter(used::contains).toList();
    CoreProgram trimmed = new CoreProgram(core.files(), globals, core.functions());
    return Assembly.of(JvmBackend.emit(ClassSplitter.run(trimmed), "Tau", DebugInfo.NONE)).text();
  }
}
