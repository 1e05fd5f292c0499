package tau.grader.warm;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import tau.grader.process.WorkerProcess;

/**
 * Takes over the JVM that a compiler's own command has started, and serves {@link Order}s in place
 * of its {@code main}. So the JDK, the options and the class path are just what a process gets.
 */
public final class Agent {
  /** The command is started with this in place of a source file. */
  static final String PLACEHOLDER = "TAU-LAB-SOURCE";

  /** With this option the agent only prints the class path, a URI on each line. */
  static final String SHOW_CLASS_PATH = "class-path";

  /** Each holds on to the classes of its run, so there must be an end to them. */
  private static final int MAX_FROZEN_THREADS = 150;

  private final DataOutputStream replies =
      new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.err)));
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final Locale formatLocale = Locale.getDefault(Locale.Category.FORMAT);
  private @Nullable CompilerClasses classes;
  private int build;
  private int frozenThreads;

  private Agent() {}

  /** Never returns. */
  public static void premain(@Nullable String option) throws IOException {
    if (SHOW_CLASS_PATH.equals(option)) {
      for (File entry : CompilerClasses.entriesOf(System.getProperty("java.class.path"))) {
        System.out.println(entry.toURI());
      }
      Runtime.getRuntime().halt(0);
    }
    Agent agent = new Agent();
    DataInputStream orders = new DataInputStream(System.in);
    try {
      agent.replies.write(WorkerProcess.START);
      agent.replies.flush();
      while (true) {
        // Reading on during a run, this thread sees the grader go even if the run never ends.
        Order order = Order.read(orders);
        new Thread(() -> agent.answer(order), "agent").start();
      }
    } catch (IOException graderHasGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private synchronized void answer(Order order) {
    try {
      Receipt receipt = serve(order);
      replies.write(WorkerProcess.START);
      receipt.write(replies);
      replies.flush();
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      // The grader sees the JVM end, and runs a process instead.
      Runtime.getRuntime().halt(1);
    }
  }

  private Receipt serve(Order order) throws IOException, InterruptedException {
    restoreSettings();
    if (classes == null || order.build() != build) {
      if (classes != null) {
        classes.close();
      }
      classes = new CompilerClasses(System.getProperty("java.class.path"));
      build = order.build();
    }
    // The launcher's record of its arguments: the main class or the jar, then those for main.
    String command = System.getProperty("sun.java.command");
    String classPath = System.getProperty("java.class.path");
    if (!command.contains(PLACEHOLDER)) {
      return Receipt.UNFAITHFUL;
    }
    boolean jar = classPath.endsWith(".jar") && command.startsWith(classPath + " ");
    int end = jar ? classPath.length() : command.indexOf(' ');
    String mainClass = jar ? CompilerClasses.mainClassOf(classPath) : command.substring(0, end);
    String[] arguments =
        List.of(command.substring(end + 1).split(" ")).stream()
            .map(word -> word.replace(PLACEHOLDER, order.source()))
            .toArray(String[]::new);

    MainCall call = new MainCall();
    call.perform(classes.freshLoader(), mainClass, arguments, order);
    frozenThreads += call.activeCount();
    return call.isFaithful()
        ? new Receipt(call.status(), true, frozenThreads < MAX_FROZEN_THREADS)
        : Receipt.UNFAITHFUL;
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
