package tau.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tau.runtime.Stop;

/** The machine's C compiler, with the options to give it. */
public record CCompiler(List<String> command) {
  /** The command in the variable CC, else {@code cc}. Its own options come last, and so win. */
  public static CCompiler usual() {
    String named = System.getenv().getOrDefault("CC", "").strip();
    List<String> words = new ArrayList<>(List.of((named.isEmpty() ? "cc" : named).split("\\s+")));
    words.add(1, "-O2");
    return new CCompiler(words);
  }

  public CCompiler with(String... options) {
    List<String> longer = new ArrayList<>(command);
    longer.addAll(List.of(options));
    return new CCompiler(longer);
  }

  public void compile(Path source, Path executable) throws IOException {
    List<String> line =
        with(source.toString(), "-o", executable.toString(), "-lm", "-pthread").command;
    Process compiler;
    try {
      compiler = new ProcessBuilder(line).redirectErrorStream(true).start();
    } catch (IOException e) {
      throw Stop.rejected(
          "running as C takes a C compiler, but `"
              + command.get(0)
              + "` cannot be started\n  hint: install gcc or clang, or name one in the variable CC");
    }
    compiler.getOutputStream().close();
    String said = new String(compiler.getInputStream().readAllBytes(), UTF_8);
    if (compiler.onExit().join().exitValue() != 0) {
      throw Stop.rejected(("`" + String.join(" ", command) + "` failed\n" + said).strip());
    }
  }
}
