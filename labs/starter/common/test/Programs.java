import static org.junit.Assert.assertThrows;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import tau.runtime.Entry;

/** Takes a Tau program through the compiler, for tests. The last one stays in build/test. */
final class Programs {
  /** The result of the program's {@code main} or {@code f}. */
  static Object run(String program, Object... arguments) throws Exception {
    Path folder = Files.createDirectories(Path.of("build/test"));
    Assemble.file(Files.writeString(folder.resolve("Tau.j"), Main.compile(program)));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      return Entry.find("Tau", loader).call(arguments);
    }
  }

  /** The line at which the program is rejected. */
  static int errorLine(String program) {
    return assertThrows(CompileError.class, () -> Main.compile(program)).line;
  }
}
