import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tau.runtime.Entry;

/** Takes a Tau program through the compiler, for tests. The last one stays in build/test. */
final class Programs {
  private static final Path FOLDER = Path.of("build/test");

  /** What a run printed, and why it failed if it did. */
  record Outcome(String output, Optional<String> failure) {}

  /** The result of the program's {@code main} or {@code f}. */
  static Object run(String program, Object... arguments) throws Exception {
    compile(program);
    try (URLClassLoader loader = loader(Programs.class.getClassLoader())) {
      return Entry.find("Tau", loader).call(arguments);
    }
  }

  /** The line at which the program is rejected. */
  static int errorLine(String program) {
    return assertThrows(CompileError.class, () -> Main.compile(program)).line;
  }

  static void compile(String program) throws Exception {
    Files.createDirectories(FOLDER);
    Assemble.file(Files.writeString(FOLDER.resolve("Tau.j"), Main.compile(program)));
  }

  /** Runs the last program as Driver does, with a run-time library that has read nothing yet. */
  static Outcome execute(List<String> arguments, String input) throws Exception {
    InputStream in = System.in;
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (URLClassLoader loader = loader(ClassLoader.getPlatformClassLoader())) {
      Class<?> type = loader.loadClass(Entry.class.getName());
      Method find = type.getMethod("find", String.class, ClassLoader.class);
      Method run = type.getMethod("run", String[].class);
      Object entry = find.invoke(null, "Tau", loader);
      System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
      System.setOut(new PrintStream(printed, true, UTF_8));
      try {
        run.invoke(entry, (Object) arguments.toArray(String[]::new));
        return new Outcome(printed.toString(UTF_8), Optional.empty());
      } catch (InvocationTargetException e) {
        return new Outcome(printed.toString(UTF_8), Optional.of(e.getCause().getMessage()));
      }
    } catch (InvocationTargetException refused) {
      throw new AssertionError(refused.getCause().getMessage());
    } finally {
      System.setIn(in);
      System.setOut(out);
    }
  }

  private static URLClassLoader loader(ClassLoader parent) throws Exception {
    URL runtime = Entry.class.getProtectionDomain().getCodeSource().getLocation();
    return new URLClassLoader(new URL[] {FOLDER.toUri().toURL(), runtime}, parent);
  }
}
