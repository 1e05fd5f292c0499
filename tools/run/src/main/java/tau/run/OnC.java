package tau.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import tau.c.CProgram;
import tau.codegen.Pipeline;
import tau.runtime.Crash;
import tau.runtime.Frame;
import tau.runtime.Stop;
import tau.typed.EntryPoint;

/**
 * Compiles a program's C in a temporary folder, and runs it as a process of its own.
 *
 * @param environment variables to set for the program, such as the collector's switches
 */
public record OnC(CCompiler compiler, Map<String, String> environment) implements Backend {
  public OnC() {
    this(CCompiler.usual(), Map.of());
  }

  @Override
  public void run(Pipeline pipeline, String[] words) throws IOException {
    EntryPoint entry = EntryPoint.require(pipeline.typed());
    CProgram program = pipeline.c();
    entry.arguments(words); // A wrong word need not wait for the C compiler.
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path executable = scratch.file("Tau");
      compiler.compile(Files.writeString(scratch.file("Tau.c"), program.text()), executable);
      Path report = scratch.file("crash");
      ProcessBuilder process = new ProcessBuilder(executable.toString());
      process.command().addAll(List.of(words));
      process.environment().putAll(environment);
      process.environment().put("TAU_CRASH_FILE", report.toString());
      int status = scratch.run(process);
      if (Files.exists(report)) {
        throw crash(new String(Files.readAllBytes(report), UTF_8), program);
      }
      if (status != 0) {
        throw new Stop(status, "");
      }
    }
  }

  /** The first line has the numbers of the sites in the trace, and the rest is the cause. */
  private static Crash crash(String report, CProgram program) {
    int lineEnd = report.indexOf('\n');
    List<Frame> calls =
        Arrays.stream(report.substring(0, lineEnd).split(" "))
            .filter(number -> !number.isEmpty())
            .flatMap(number -> program.sites().get(Integer.parseInt(number)).stream())
            .toList();
    return new Crash(report.substring(lineEnd + 1), calls);
  }
}
