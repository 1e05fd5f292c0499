package tau.grader.warm;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import tau.grader.process.WorkerProcess;

/**
 * Takes over the JVM that a compiler's own command has started, and serves {@link WorkOrder}s in
 * place of its {@code main}. So the JDK, the options and the class path are just what a process
 * gets.
 */
public final class Agent {
  /** With this option the agent only prints the class path, a URI on each line. */
  static final String SHOW_CLASS_PATH = "class-path";

  /** A frozen thread keeps its run's data alive, so after this many the JVM is replaced. */
  private static final int MAX_FROZEN_THREADS = 400;

  private final DataOutputStream replies =
      new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.err)));
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final Locale formatLocale = Locale.getDefault(Locale.Category.FORMAT);
  private @Nullable CompilerClasses classes;
  private @Nullable StaticState restored;
  private boolean restorable;
  private int build;
  private int frozenThreads;

  private Agent() {}

  /** Never returns. */
  public static void premain(@Nullable String option, Instrumentation jvm) throws IOException {
    if (SHOW_CLASS_PATH.equals(option)) {
      for (File entry : CompilerClasses.entriesOf(System.getProperty("java.class.path"))) {
        System.out.println(entry.toURI());
      }
      Runtime.getRuntime().halt(0);
    }
    openDataPackages(jvm);
    Agent agent = new Agent();
    DataInputStream orders = new DataInputStream(System.in);
    try {
      agent.replies.write(WorkerProcess.START);
      agent.replies.flush();
      while (true) {
        // Reading on during a run, this thread sees the grader go even if the run never ends.
        WorkOrder order = WorkOrder.read(orders);
        new Thread(() -> agent.answer(order), "agent").start();
      }
    } catch (IOException graderHasGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  /** Lets a {@link HeapSnapshot} see into lists and maps. The compiler gains no access. */
  private static void openDataPackages(Instrumentation jvm) {
    Map<String, Set<Module>> opens = new HashMap<>();
    HeapSnapshot.DATA_PACKAGES.forEach(name -> opens.put(name, Set.of(Agent.class.getModule())));
    jvm.redefineModule(Object.class.getModule(), Set.of(), Map.of(), opens, Set.of(), Map.of());
  }

  private synchronized void answer(WorkOrder order) {
    try {
      Receipt receipt = serve(order);
      replies.write(WorkerProcess.START);
      receipt.write(replies);
      replies.flush();
    } catch (IOException
        | InterruptedException
        | IllegalAccessException
        | RuntimeException
        | Error e) {
      // The grader sees the JVM end, and runs a process instead.
      Runtime.getRuntime().halt(1);
    }
  }

  private Receipt serve(WorkOrder order)
      throws IOException, InterruptedException, IllegalAccessException {
    restoreSettings();
    CompilerClasses current = classesOf(order.build());
    StaticState used = restored;
    StaticState statics = used != null ? used : new StaticState(current.freshLoader(), restorable);
    Intercepts.watch(statics);

    MainCall call = new MainCall();
    call.perform(statics.loader(), LaunchLine.ofThisJvm(order.source()), order);
    if (!call.isFaithful()) {
      return Receipt.UNFAITHFUL;
    }
    frozenThreads += call.activeCount();
    restorable = statics.restore();
    restored = restorable ? statics : null;
    return new Receipt(
        call.status(), restorable || used == null, frozenThreads < MAX_FROZEN_THREADS);
  }

  private CompilerClasses classesOf(int wantedBuild) throws IOException {
    if (classes == null || build != wantedBuild) {
      if (classes != null) {
        classes.close();
      }
      classes = new CompilerClasses(System.getProperty("java.class.path"));
      build = wantedBuild;
      restored = null;
      restorable = true;
    }
    return classes;
  }

  /** Undoes what an earlier run may have set in the JDK's own classes. */
  private void restoreSettings() {
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    Locale.setDefault(Locale.Category.FORMAT, formatLocale);
    TimeZone.setDefault(null);
    Thread.setDefaultUncaughtExceptionHandler(null);
  }
}
