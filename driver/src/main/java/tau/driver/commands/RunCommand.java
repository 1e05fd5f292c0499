package tau.driver.commands;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.Option;
import tau.codegen.Pipeline;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.host.Messages;
import tau.run.Backend;
import tau.run.OnC;
import tau.run.OnInterpreter;
import tau.run.OnJvm;
import tau.run.OnVm;
import tau.runtime.Crash;

/** {@code tau run}: compiles a program and runs it. */
final class RunCommand implements Command {
  private static final List<String> BACKENDS = List.of("jvm", "vm", "interpreter", "c");
  private static final Option ON =
      Usage.valued("", "on", "WHAT", "run on " + String.join(", ", BACKENDS));
  private static final Option OUTPUT =
      Usage.valued("o", "output", "DIR", "also keep in DIR all that `tau build` writes");

  @Override
  public Usage usage() {
    return new Usage(
        "run [OPTION...] FILE [ARG...]",
        """
        Compile a program and run it
        The arguments go to its main, else its f, else its only function, and the result is printed.
        """,
        "tau run examples/fact.tau 10",
        List.of(Usage.OPTIMISE, ON, Usage.COUNT, Usage.MAX_STEPS, OUTPUT, Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    String file = invocation.operand(0, "FILE");
    String[] words = invocation.programArguments(1);
    Backend backend = backend(invocation);
    if (JasminFiles.isJasmin(file)) {
      runJasmin(file, backend, invocation);
      return 0;
    }
    Map<String, byte[]> built = null;
    Pipeline pipeline;
    if (invocation.has(OUTPUT)) {
      try (BuildFolder folder = BuildFolder.clear(new File(invocation.value(OUTPUT, "")), "Tau")) {
        pipeline = Inputs.pipeline(file, invocation);
        built = JvmBuild.write(pipeline, folder, false);
      }
    } else {
      pipeline = Inputs.pipeline(file, invocation);
    }
    try {
      if (built != null && backend instanceof OnJvm jvm) {
        jvm.run(pipeline, built, words);
      } else {
        backend.run(pipeline, words);
      }
      return 0;
    } catch (Crash crash) {
      throw Messages.withSource(crash, pipeline.typed().files());
    }
  }

  private static void runJasmin(String file, Backend backend, Invocation invocation) {
    String[] words = invocation.programArguments(1);
    if (invocation.has(OUTPUT) || invocation.has(Usage.OPTIMISE)) {
      throw invocation.misuse("a .j file is run as it stands, without --output or -O");
    } else if (backend instanceof OnVm vm) {
      vm.run(Inputs.jasmin(file, invocation).forVm(), words);
    } else if (backend instanceof OnJvm) {
      Inputs.jasmin(file, invocation).runOnJvm(words);
    } else {
      throw invocation.misuse("a .j file runs only on jvm or vm");
    }
  }

  private static Backend backend(Invocation invocation) {
    String name = backendName(invocation);
    ClassLoader classPath = invocation.classLoader();
    return switch (name) {
      case "jvm" -> new OnJvm(classPath);
      case "vm" -> new OnVm(classPath, invocation.has(Usage.COUNT), Inputs.stepLimit(invocation));
      case "interpreter" -> new OnInterpreter(classPath);
      case "c" -> new OnC();
      default ->
          throw invocation.misuse("--on takes " + String.join(", ", BACKENDS) + ", not " + name);
    };
  }

  /** Only the VM counts instructions, so asking for that chooses it. */
  private static String backendName(Invocation invocation) {
    boolean counts = invocation.has(Usage.COUNT) || invocation.has(Usage.MAX_STEPS);
    String name = invocation.value(ON, counts ? "vm" : "jvm");
    if (counts && !name.equals("vm")) {
      throw invocation.misuse("--count and --max-steps need --on vm, not " + name);
    }
    return name;
  }
}
