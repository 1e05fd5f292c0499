package tau.driver.selfhost;

import static org.junit.Assert.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.generator.Behaviour;
import tau.host.FileHost;
import tau.host.SourceFiles;
import tau.jasmin.assemble.Assembler.Assembled;
import tau.jasmin.assemble.AssemblyLine;
import tau.runtime.Entry;
import tau.runtime.MemoryLoader;
import tau.runtime.RuntimeClasses;
import tau.source.Source;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;

/** The compiler in examples/selfhost, and the programs that it compiles, run in this JVM. */
final class SelfHosted {
  static final Path MAIN = Path.of("examples/selfhost/main.tau");
  private static final String LIBRARY = "examples/selfhost/library/prelude.tau";
  private static final ClassPath RUNTIME = new ClassPath(List.of(), RuntimeClasses.all());

  /** As the Java compiler builds it. */
  static final Entry STAGE_1 = entry(build());

  private SelfHosted() {}

  static Behaviour compile(Entry compiler, Path file) {
    return run(compiler, List.of(LIBRARY, file.toString()), "");
  }

  /** Compiles a file that must be accepted. */
  static String jasmin(Entry compiler, Path file) {
    Behaviour outcome = compile(compiler, file);
    assertEquals(outcome.errors(), 0, outcome.status());
    return outcome.output();
  }

  /** Checks and assembles Jasmin, about which the checker must have nothing to say. */
  static Entry load(String jasmin) {
    JasminProgram program = JasminProgram.of(List.of(Source.of("Tau.j", jasmin)), RUNTIME);
    assertEquals(List.of(), program.diagnostics());
    return entry(
        program.assemble().stream().collect(Collectors.toMap(Assembled::name, Assembled::bytes)));
  }

  static Behaviour run(Entry program, List<String> arguments, String input) {
    return Behaviour.of(input, () -> program.run(arguments.toArray(String[]::new)));
  }

  private static Map<String, byte[]> build() {
    Pipeline pipeline =
        new Pipeline(SourceFiles.read(MAIN.toString()), FileHost.DEFAULT, Settings.DEFAULT);
    return AssemblyLine.classFiles(pipeline.classes());
  }

  private static Entry entry(Map<String, byte[]> classes) {
    return Entry.find("Tau", new MemoryLoader(classes, SelfHosted.class.getClassLoader()));
  }
}
