package tau.grader.warm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/** A compiler that does what its source file says, out of the things that students' do. */
public final class Quirky {
  private static final Map<String, List<Integer>> TABLE =
      new HashMap<>(Map.of("built in", new ArrayList<>()));
  private static int labels;
  private static String quirk = "";

  private Quirky() {}

  private static final class Lazy {
    static final String SEEN = quirk;
  }

  private static final class Banner {
    static int uses;

    static {
      System.out.println("; a banner");
    }
  }

  private static final class Console {
    static final PrintStream OUT = System.out;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    quirk = Files.readString(Path.of(arguments[arguments.length - 1]));
    System.out.println(
        "L" + labels++ + " " + Locale.getDefault() + System.getProperty("seen") + arguments.length);
    TABLE.values().forEach(lines -> lines.add(quirk.length()));
    TABLE.put(quirk, new ArrayList<>());
    System.out.println(new TreeMap<>(TABLE));
    switch (quirk) {
      case "initialises late", "initialises later" -> System.out.println(Lazy.SEEN);
      case "prints a banner" -> System.out.println(Banner.uses++);
      case "keeps its output" -> Console.OUT.println("through a static field");
      case "names its loader" -> System.out.println(Quirky.class.getClassLoader());
      case "changes settings" -> {
        System.setProperty("seen", "before");
        Locale.setDefault(Locale.FRANCE);
        System.setOut(System.err);
      }
      case "exits" -> exitWithUnwrittenText();
      case "exits in a thread" -> {
        Thread deep = new Thread(null, () -> Runtime.getRuntime().exit(259), "deep", 1 << 24);
        deep.start();
        deep.join();
      }
      case "closes its output" -> {
        System.out.close();
        System.out.println("lost");
      }
      case "reads its input" -> System.out.println(new String(System.in.readAllBytes(), UTF_8));
      case "writes a file" -> Files.writeString(Path.of("out.j"), "made");
      case "leaves a thread" -> new Thread(() -> pauseAndPrint(20_000_000)).start();
      case "leaves a daemon" -> daemon(() -> pauseAndPrint(Long.MAX_VALUE));
      case "flushes in a hook" -> {
        Writer out = new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8);
        out.write("late");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> close(out)));
      }
      case "crashes" -> throw new IllegalStateException("no such case");
      case "recurses" -> System.out.println(depth(Integer.MAX_VALUE));
      case "eats memory" -> eat(new ArrayList<>());
      case "loops" -> pauseAndPrint(Long.MAX_VALUE);
      case "halts" -> Runtime.getRuntime().halt(4);
      case "exits by reference" -> ((IntConsumer) System::exit).accept(5);
      case "starts a process" -> new ProcessBuilder("echo", "child").inheritIO().start().waitFor();
      default -> System.out.println(quirk);
    }
  }

  private static void exitWithUnwrittenText() throws IOException {
    try (Writer out = new BufferedWriter(new OutputStreamWriter(System.out, UTF_8))) {
      out.write("never flushed");
      System.err.println("program.tau:1: error");
      System.exit(1);
    }
  }

  private static void daemon(Runnable task) {
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
  }

  private static void pauseAndPrint(long nanos) {
    long start = System.nanoTime();
    while (System.nanoTime() - start < nanos) {
      LockSupport.parkNanos(1_000_000);
    }
    System.out.println("after the pause");
  }

  private static void close(Writer out) {
    try {
      out.close();
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  private static int depth(int left) {
    return left == 0 ? 0 : 1 + depth(left - 1);
  }

  private static void eat(List<long[]> hoard) {
    while (hoard.add(new long[1 << 20])) {
      Thread.onSpinWait();
    }
  }
}
