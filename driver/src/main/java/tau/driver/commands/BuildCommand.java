package tau.driver.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.codegen.Pipeline;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.typed.EntryPoint;

/** {@code tau build}: writes a program that runs without the toolkit. */
final class BuildCommand implements Command {
  private static final Option OUTPUT =
      Usage.valued("o", "output", "DIR", "write into DIR, not build");
  private static final Option TARGET = Usage.valued("", "target", "WHAT", "write for jvm, or c");
  private static final Option JAR = Usage.flag("jar", "also write a jar that java -jar runs");

  @Override
  public Usage usage() {
    return new Usage(
        "build [OPTION...] FILE.tau",
        """
        Write a program's .j and .class files into build/
        Driver and the run-time library go with them, so `java -cp build Driver 10` runs it.
        With --target c it writes Tau.c alone, and `cc -O2 build/Tau.c -lm` builds that.
        """,
        "tau build --jar examples/fact.tau",
        List.of(Usage.OPTIMISE, OUTPUT, TARGET, Usage.CLASS, JAR, Usage.CLASS_PATH));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    String file = JasminFiles.notJasmin(invocation.lastOperand(0, "FILE"), invocation);
    File output = new File(invocation.value(OUTPUT, "build"));
    String name = Inputs.settings(invocation).className();
    if (targetsC(invocation)) {
      try (BuildFolder folder = BuildFolder.clear(output, name + ".c")) {
        Pipeline pipeline = Inputs.pipeline(file, invocation);
        EntryPoint.require(pipeline.typed());
        folder.write(name + ".c", pipeline.c().text().getBytes(UTF_8));
      }
    } else {
      try (BuildFolder folder = BuildFolder.clear(output, name)) {
        JvmBuild.write(Inputs.pipeline(file, invocation), folder, invocation.has(JAR));
      }
    }
    return 0;
  }

  private static boolean targetsC(Invocation invocation) {
    String target = invocation.value(TARGET, "jvm");
    if (!target.equals("jvm") && !target.equals("c")) {
      throw invocation.misuse("--target takes jvm or c, not " + target);
    }
    if (target.equals("c") && invocation.has(JAR)) {
      throw invocation.misuse("--jar is for the JVM, so it cannot go with --target c");
    }
    return target.equals("c");
  }
}
